// Who is in a group. Other features ask here, and this folder imports none of those.
import { type GroupRole, Refusal } from "@taoyuan/protocol";
import type { Tx } from "../platform/database/database.ts";
import type { Connection } from "../platform/database/statement.ts";
import { findShelter, readMemberIds, readRoles } from "./statements.ts";

const RANKS: Record<GroupRole, number> = { member: 0, leader: 1, owner: 2 };

const NEEDS = {
  leader: { zh: "只有群主和群管理可以这样做", en: "Only the group's owner and leaders may do that" },
  owner: { zh: "只有群主可以这样做", en: "Only the group's owner may do that" },
};

export const outranks = (one: GroupRole, other: GroupRole): boolean => RANKS[one] > RANKS[other];

/** Null for an outsider, which a visitor always is. */
export async function roleIn(db: Connection, groupId: string, userId: string | null): Promise<GroupRole | null> {
  if (userId === null) return null;
  return (await readRoles(db, { groupId, userIds: [userId] }))[0]?.role ?? null;
}

/** The user's role, if it is `least` or higher. To an outsider, the group doesn't exist. */
export async function requireRole(
  db: Connection,
  groupId: string,
  userId: string | null,
  least: GroupRole = "member",
): Promise<GroupRole> {
  const role = await roleIn(db, groupId, userId);
  if (!role) throw new Refusal("not_found");
  if (least !== "member" && outranks(least, role)) throw new Refusal("forbidden", NEEDS[least]);
  return role;
}

export async function groupIdsOf(db: Tx, userId: string | null): Promise<string[]> {
  if (userId === null) return [];
  return (await db.groupMember.findMany({ where: { userId }, select: { groupId: true } })).map((row) => row.groupId);
}

export async function memberIdsOf(db: Tx, groupId: string): Promise<string[]> {
  return (await readMemberIds(db, { groupId }))[0]?.ids ?? [];
}

export async function outsidersAmong(db: Connection, groupId: string, userIds: string[]): Promise<string[]> {
  const members = await readRoles(db, { groupId, userIds });
  return userIds.filter((id) => !members.some(({ userId }) => userId === id));
}

export async function aliasesIn(db: Tx, groupId: string): Promise<Map<string, string | null>> {
  const members = await db.groupMember.findMany({ where: { groupId }, select: { userId: true, alias: true } });
  return new Map(members.map(({ userId, alias }) => [userId, alias]));
}

/** An account that a roster made is reached only from within its groups, unless its class allows more. */
export async function isShelteredFrom(db: Connection, userId: string, otherId: string): Promise<boolean> {
  return (await findShelter(db, { userId, otherId })).length > 0;
}
