import { statement, text, texts } from "../platform/database/statement.ts";

// Each seating asks these.

export const readBlocksAmong = statement(
  "read blocks among",
  { takes: { ids: texts }, gives: { byId: text, targetId: text } },
  `SELECT "byId", "targetId" FROM "Block" WHERE "byId" = ANY($ids::text[]) AND "targetId" = ANY($ids::text[])`,
);

export const readParted = statement(
  "read parted",
  { takes: { userId: text }, gives: { id: text } },
  `SELECT "targetId" AS id FROM "Block" WHERE "byId" = $userId UNION SELECT "byId" FROM "Block" WHERE "targetId" = $userId`,
);
