import type { GroupMember, GroupRole } from "@taoyuan/protocol";
import { json, oneOf, statement, text, texts } from "../platform/database/statement.ts";

/** Makes changes to one group happen in turn, until the transaction ends. */
export const lockGroup = statement(
  "lock group",
  { takes: { id: text }, gives: { id: text } },
  `SELECT id FROM "Group" WHERE id = $id FOR NO KEY UPDATE`,
);

// Edits to tables ask these, on the driver.

export const readRoles = statement(
  "read roles",
  { takes: { groupId: text, userIds: texts }, gives: { userId: text, role: oneOf<GroupRole>('"GroupRole"') } },
  `SELECT "userId", role FROM "GroupMember" WHERE "groupId" = $groupId AND "userId" = ANY($userIds::text[])`,
);

export const findShelter = statement(
  "find shelter",
  { takes: { userId: text, otherId: text }, gives: { userId: text } },
  `SELECT "userId" FROM "Pupil" LEFT JOIN "Group" ON id = "groupId"
   WHERE "userId" = $userId AND sheltered IS NOT false AND NOT EXISTS (
     SELECT FROM "GroupMember" own JOIN "GroupMember" other USING ("groupId")
     WHERE own."userId" = $userId AND other."userId" = $otherId)`,
);

// Each of these gives one row. Through Prisma, a full group's would hold up moves at every message and every look.

export const readMemberIds = statement(
  "read member ids",
  { takes: { groupId: text }, gives: { ids: texts } },
  `SELECT ARRAY(SELECT "userId" FROM "GroupMember" WHERE "groupId" = $groupId) AS ids`,
);

export const readMembers = statement(
  "read members",
  { takes: { groupId: text }, gives: { members: json<Omit<GroupMember, "online">[]>() } },
  `SELECT coalesce(json_agg(json_build_object(
     'id', "userId", 'name', (SELECT name FROM "User" WHERE id = "userId"), 'alias', alias, 'role', role,
     'joinedAt', (extract(epoch FROM "joinedAt") * 1000)::bigint
   ) ORDER BY role, "joinedAt", "userId"), '[]') AS members FROM "GroupMember" WHERE "groupId" = $groupId`,
);
