import { statement, text, texts } from "../platform/database/statement.ts";

export const leaveQueue = statement(
  "leave queue",
  { takes: { userIds: texts }, gives: { userId: text } },
  `DELETE FROM "QueueEntry" WHERE "userId" = ANY($userIds::text[]) RETURNING "userId"`,
);
