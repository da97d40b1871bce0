import { statement, text } from "../platform/database/statement.ts";

/** Makes changes to one group happen in turn, until the transaction ends. */
export const lockGroup = statement(
  "lock group",
  { takes: { id: text }, gives: { id: text } },
  `SELECT id FROM "Group" WHERE id = $id FOR NO KEY UPDATE`,
);
