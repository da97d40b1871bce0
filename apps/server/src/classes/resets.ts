import { type Classmate, classLimits, closeCodes, Refusal, type RouteReply, type Slip } from "@taoyuan/protocol";
import type { Accounts } from "../accounts/accounts.ts";
import { logActivity } from "../activity/activity.ts";
import type { GroupStore } from "../groups/group-store.ts";
import { requireRole } from "../groups/membership.ts";
import { DAY } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import { classmatesIn } from "./classmates.ts";
import { replacePasswords } from "./statements.ts";

const NOT_THEIRS = {
  zh: "只能重置你自己用名单建的、还在这个群组里的账号",
  en: "You can reset only the accounts that your own roster made, while they are in this group",
};

/** A reset hands the account to the teacher, so never one that has powers of its own. */
export async function pupilsOf(db: Tx, teacherId: string, groupId: string): Promise<Classmate[]> {
  await requireRole(db, groupId, teacherId, "leader");
  const teaches = { role: { not: "member" }, group: { kind: "class" } } as const;
  const user = { admin: false, leaving: false, pupilsMade: { none: {} }, groups: { none: teaches } };
  const made = await db.pupil.findMany({ where: { groupId, makerId: teacherId, user }, select: { userId: true } });
  const ids = new Set(made.map(({ userId }) => userId));
  return (await classmatesIn(db, groupId)).filter(({ id }) => ids.has(id));
}

/** A teacher's new passwords for pupils who have lost theirs. */
export class Resets {
  readonly #platform: Platform;
  readonly #accounts: Accounts;
  readonly #groups: GroupStore;

  constructor(platform: Platform, { accounts, groups }: { accounts: Accounts; groups: GroupStore }) {
    this.#platform = platform;
    this.#accounts = accounts;
    this.#groups = groups;
  }

  async reset(teacherId: string, groupId: string, userIds: string[]): Promise<Slip[]> {
    const { db, hub } = this.#platform;
    async function chosen(tx: Tx): Promise<Classmate[]> {
      const pupils = (await pupilsOf(tx, teacherId, groupId)).filter(({ id }) => userIds.includes(id));
      if (pupils.length < new Set(userIds).size) throw new Refusal("forbidden", NOT_THEIRS);
      return pupils;
    }
    const issued = await this.#accounts.issuePasswords(await chosen(db));
    const ids = issued.map(({ holder }) => holder.id);
    await this.#groups.edit(groupId, ids, async (edit) => {
      const { tx, group } = edit;
      edit.audience = "nobody";
      await chosen(tx);
      await replacePasswords(tx, { ids, hashes: issued.map(({ hash }) => hash) });
      await tx.link.deleteMany({ where: { userId: { in: ids } } });
      await tx.pupil.updateMany({ where: { userId: { in: ids } }, data: { resetAt: new Date() } });
      await logActivity(tx, "pupils_reset", { actorId: teacherId, detail: { name: group.name, count: ids.length } });
    });
    for (const id of ids) hub.disconnect(id, closeCodes.signedOut);
    return issued.map(({ holder, password }) => ({ ...holder, password }));
  }

  /** It can't be dismissed, or whoever made the reset could log in and do that. */
  async latest(userId: string): Promise<RouteReply<"GET /me/classwork">["reset"]> {
    const resetAt = { gt: new Date(Date.now() - classLimits.resetShownDays * DAY) };
    const pupil = await this.#platform.db.pupil.findUnique({
      where: { userId, resetAt },
      select: { resetAt: true, maker: { select: { name: true } } },
    });
    return pupil && { at: Number(pupil.resetAt), by: pupil.maker?.name ?? null };
  }
}
