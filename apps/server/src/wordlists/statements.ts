// The parts pass through as text. Prisma would parse them and write them out again.
import { int, statement, text } from "../platform/database/statement.ts";

/** JSON holds no raw line break, so the parts travel as lines and need no escaping. */
export const insertParts = statement(
  "write parts",
  { takes: { id: text, version: int, first: int, lines: text } },
  `INSERT INTO "WordListPart" ("listId", version, place, entries)
   SELECT $id, $version::int, $first::int + number - 1, part::json
   FROM string_to_table($lines, chr(10)) WITH ORDINALITY AS each(part, number)`,
);

export const selectParts = statement(
  "read parts",
  { takes: { id: text, version: int, first: int, count: int }, gives: { place: int, entries: text } },
  `SELECT place, entries::text FROM "WordListPart"
   WHERE "listId" = $id AND version = $version AND place >= $first ORDER BY place LIMIT $count`,
);
