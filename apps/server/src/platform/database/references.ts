import { inBatches } from "../batches.ts";
import { quoted, type Sql } from "./sql.ts";

/** Every column that refers to the table, and whether its row goes with the other or only forgets it. */
const REFERENCES = `
  SELECT conrelid::regclass::text AS "table", quote_ident(attname) AS "column", confdeltype = 'c' AS owned
  FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
  WHERE contype = 'f' AND confrelid = $1::text::regclass`;

/** Does in batches what deleting the row would do to all that refers to it, which at once would hold up every move. */
export async function clearReferences(sql: Sql, to: string, id: string): Promise<void> {
  const references = await sql.query<{ table: string; column: string; owned: boolean }>(REFERENCES, [quoted(to)]);
  for (const { table, column, owned } of references) {
    const change = owned ? `DELETE FROM ${table}` : `UPDATE ${table} SET ${column} = NULL`;
    // A planner that saw the id of a busy account would scan the table from its start for each batch.
    const theirs = `SELECT ctid FROM ${table} WHERE ${column} = (SELECT $1::text) LIMIT $2`;
    const batch = `${change} WHERE ctid = ANY(ARRAY(${theirs})) RETURNING 1`;
    await inBatches(async (size) => (await sql.query(batch, [id, size])).length, { first: 1 });
  }
}
