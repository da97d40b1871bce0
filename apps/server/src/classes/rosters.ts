import { classLimits, type Listed, Refusal, type Roster, type RouteReply } from "@taoyuan/protocol";
import type { Accounts } from "../accounts/accounts.ts";
import { nameKeys } from "../accounts/name-keys.ts";
import type { SignUps } from "../accounts/sign-ups.ts";
import { logActivity } from "../activity/activity.ts";
import type { GroupStore } from "../groups/group-store.ts";
import { requireRole } from "../groups/membership.ts";
import { requireRoomIn } from "../groups/room.ts";
import { isDuplicate, type Tx } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import type { Platform } from "../platform/platform.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import { Importer } from "../wordlists/importer.ts";
import { withFreeNames } from "./account-names.ts";
import { readEnrolled } from "./statements.ts";

const MOST = classLimits.roster.accounts;

const reasons = {
  noLeave: {
    zh: "这里没有开放注册。请管理员在“群组”里允许这个群组用名单建账号",
    en: "Registration isn't open here. Ask an admin to let this group's rosters make accounts",
  },
  tooMany: { zh: `一份名单最多建 ${MOST} 个账号`, en: `A roster makes ${MOST} accounts at most` },
  crossed: {
    zh: "刚刚有人用了同样的名字或名单，没有建任何账号。请再试一次",
    en: "Someone has just used one of these names, or this roster. No account was made; try again",
  },
};

interface Needs {
  accounts: Accounts;
  signUps: SignUps;
  groups: GroupStore;
  switches: Switches;
}

/** Without those who are in the group already, so that a roster can be brought again with its newcomers. */
async function newcomersOf(db: Tx, groupId: string, people: Listed[]): Promise<Listed[]> {
  const members = await readEnrolled(db, { groupId });
  const claims = ({ alias, number }: Listed, byNumber: boolean): boolean => {
    const place = members.findIndex((each) => each.alias === alias && (!byNumber || each.number === number));
    return place >= 0 && members.splice(place, 1).length > 0;
  };
  // A newcomer moves the others' numbers on, so those only tell namesakes apart.
  return people.filter((person) => !claims(person, true)).filter((person) => !claims(person, false));
}

/** Makes accounts from a class's roster: all of them, or none. */
export class Rosters {
  readonly #platform: Platform;
  readonly #needs: Needs;
  readonly #importer = new Importer<Roster>({ heapMb: 96, seconds: 15 }, "roster");

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
  }

  async preview(teacherId: string, groupId: string, file: Uint8Array): Promise<Roster> {
    const { db } = this.#platform;
    await this.#requireLeave(db, teacherId, groupId);
    const { people: listed, skipped } = await this.#importer.read(file);
    const newcomers = new Set(await newcomersOf(db, groupId, listed));
    const people = listed.filter((person) => {
      const { line, sheet, alias } = person;
      const reason = !newcomers.has(person) ? "member" : this.#needs.switches.isDecent(alias) ? null : "blocked_word";
      if (reason) skipped.push({ line, sheet, reason, text: alias });
      return !reason;
    });
    return { people, skipped };
  }

  async enrol(
    { id: teacherId, address }: { id: string; address: string },
    groupId: string,
    file: Uint8Array,
  ): Promise<RouteReply<"POST /groups/:id/roster">> {
    const { db } = this.#platform;
    const { accounts, signUps, groups } = this.#needs;
    const countMade = (tx: Tx): Promise<number> => tx.pupil.count({ where: { groupId } });
    const madeBefore = await countMade(db);
    const { people, skipped } = await this.preview(teacherId, groupId, file);
    if (!people.length) return { accounts: [], skipped };
    if (people.length > MOST) throw new Refusal("limit_reached", reasons.tooMany);
    await requireRoomIn(db, groupId, people.length);
    await signUps.count(address, people.length);
    const issued = await accounts.issuePasswords(people);
    const pupils = await withFreeNames(
      db,
      issued.map(({ holder, ...secrets }) => ({ ...holder, ...secrets, id: newId() })),
    );

    const made = groups.edit(groupId, [teacherId], async ({ tx, group }) => {
      await this.#requireLeave(tx, teacherId, groupId);
      await requireRoomIn(tx, groupId, pupils.length);
      if ((await countMade(tx)) !== madeBefore) throw new Refusal("name_taken", reasons.crossed);
      await tx.user.createMany({
        data: pupils.map(({ id, name, hash }) => ({ id, name, ...nameKeys(name), passwordHash: hash })),
      });
      await tx.groupMember.createMany({ data: pupils.map(({ id, alias }) => ({ groupId, userId: id, alias })) });
      await tx.pupil.createMany({
        data: pupils.map(({ id, alias, number }) => ({
          groupId,
          userId: id,
          makerId: teacherId,
          listedAs: alias,
          number,
        })),
      });
      await logActivity(tx, "roster_taken", { actorId: teacherId, detail: { name: group.name, count: pupils.length } });
    });
    await made.catch((error) =>
      Promise.reject(isDuplicate(error) ? new Refusal("name_taken", reasons.crossed) : error),
    );
    const slips = pupils.map(({ id, name, alias, number, password }) => ({ id, name, alias, number, password }));
    return { accounts: slips, skipped };
  }

  async #requireLeave(db: Tx, teacherId: string, id: string): Promise<void> {
    await requireRole(db, id, teacherId, "leader");
    await requireUnmuted(db, teacherId);
    const { registration } = this.#needs.switches.settings;
    const { rosters, invites } = await db.group.findUniqueOrThrow({ where: { id } });
    // Whoever has a code that invites could register them all by hand.
    const mayRegister = registration === "open" || (registration === "invitation" && invites);
    if (!mayRegister && !rosters) throw new Refusal("registration_closed", reasons.noLeave);
  }
}
