import { type GroupRole, limits, Refusal } from "@taoyuan/protocol";
import type { Db, Tx } from "../platform/database/database.ts";
import { empty, type GroupEdit, type GroupStore } from "./group-store.ts";
import { groupIdsOf, outranks, requireRole, roleIn } from "./membership.ts";
import { requireFitToOwn } from "./room.ts";

const ownerStays = (): Refusal =>
  new Refusal("forbidden", { zh: "请先把群主转让给别人，或者解散群组", en: "Pass the group on first, or close it" });

function requireAbove(own: GroupRole, other: GroupRole): void {
  if (!outranks(own, other))
    throw new Refusal("forbidden", { zh: "你不能管理这位成员", en: "You have no say over this member" });
}

function setRole({ tx, group }: GroupEdit, userId: string, role: GroupRole): Promise<unknown> {
  return tx.groupMember.updateMany({ where: { groupId: group.id, userId }, data: { role } });
}

async function rememberRemoval(tx: Tx, groupId: string, userId: string): Promise<void> {
  await tx.groupRemoval.createMany({ data: { groupId, userId } });
  const old = await tx.groupRemoval.findMany({
    where: { groupId },
    orderBy: { at: "desc" },
    skip: limits.group.removals,
  });
  if (old.length)
    await tx.groupRemoval.deleteMany({ where: { groupId, userId: { in: old.map((row) => row.userId) } } });
}

/** Of those who aren't banned, a leader; then someone with a password; then whoever has been there longest. */
async function heirOf(tx: Tx, groupId: string): Promise<string | undefined> {
  const members = await tx.groupMember.findMany({
    where: { groupId, user: { leaving: false } },
    include: { user: { select: { banned: true, passwordHash: true } } },
    orderBy: [{ joinedAt: "asc" }, { userId: "asc" }],
  });
  const drawbacks = ({ role, user }: (typeof members)[number]): number =>
    4 * Number(user.banned) + 2 * Number(role === "member") + Number(user.passwordHash === null);
  return members.toSorted((a, b) => drawbacks(a) - drawbacks(b))[0]?.userId;
}

/** Roles, aliases and the ways out. A group that is open has exactly one owner. */
export class Members {
  readonly #db: Db;
  readonly #store: GroupStore;

  constructor(db: Db, store: GroupStore) {
    this.#db = db;
    this.#store = store;
  }

  change(
    callerId: string,
    id: string,
    userId: string,
    { alias, role }: { alias?: string | null; role?: GroupRole },
  ): Promise<void> {
    return this.#store.edit(id, [userId], async (edit) => {
      const { tx, group } = edit;
      const own = await requireRole(tx, id, callerId, role ? "owner" : "member");
      const where = { groupId_userId: { groupId: id, userId } };
      const member = await tx.groupMember.findUniqueOrThrow({ where });
      if (callerId !== userId) requireAbove(own, member.role);

      if (alias !== undefined && alias !== member.alias) {
        // A teacher knows each pupil by it.
        if (group.kind === "class" && own === "member" && member.alias)
          throw new Refusal("forbidden", {
            zh: "在班级里，改名请找群主或群管理",
            en: "In a class, ask a leader to change your alias",
          });
        await tx.groupMember.update({ where, data: { alias } });
      }
      if (!role || role === member.role) return;
      if (callerId === userId) throw ownerStays();
      if (role === "owner") {
        await requireFitToOwn(tx, userId);
        await setRole(edit, callerId, "leader");
      }
      await setRole(edit, userId, role);
    });
  }

  /** Whoever removes themself has left, and may come back: to a class, only once a leader readmits them. */
  remove(callerId: string, id: string, userId: string): Promise<void> {
    return this.#store.edit(id, [userId], async (edit) => {
      const { tx } = edit;
      edit.audience = "leaders";
      const own = await requireRole(tx, id, callerId, callerId === userId ? "member" : "leader");
      if (callerId !== userId) {
        requireAbove(own, await requireRole(tx, id, userId));
        await rememberRemoval(tx, id, userId);
      } else if (own === "owner") throw ownerStays();
      // Or they could come back under any alias.
      else if (edit.group.kind === "class" && own === "member") await rememberRemoval(tx, id, userId);
      await tx.groupMember.deleteMany({ where: { groupId: id, userId } });
    });
  }

  /** For an account that is being deleted. A group that it owns passes on, and closes only if nobody else is in it. */
  async leaveAll(userId: string): Promise<void> {
    const leave = async (edit: GroupEdit): Promise<void> => {
      const { tx, group } = edit;
      const role = await roleIn(tx, group.id, userId);
      await tx.groupMember.deleteMany({ where: { groupId: group.id, userId } });
      if (role !== "owner") return;
      const heir = await heirOf(tx, group.id);
      if (!heir) return empty(edit);
      if ((await roleIn(tx, group.id, heir)) === "member") {
        // A pupil mustn't come into the classmates' results.
        await tx.assignment.deleteMany({ where: { groupId: group.id } });
        await tx.classRound.deleteMany({ where: { groupId: group.id } });
      }
      await setRole(edit, heir, "owner");
      // No admin chose to trust the heir with the hall's door.
      await tx.group.update({ where: { id: group.id }, data: { invites: false, rosters: false } });
    };
    for (const id of await groupIdsOf(this.#db, userId)) {
      await this.#store.edit(id, [userId], leave).catch((error) => {
        if (!(error instanceof Refusal)) throw error; // unless it has just closed
      });
    }
  }
}
