import { statement, text } from "../platform/database/statement.ts";

export const lockAdmins = statement(
  "lock admins",
  { gives: { id: text } },
  `SELECT id FROM "User" WHERE admin ORDER BY id FOR NO KEY UPDATE`,
);
