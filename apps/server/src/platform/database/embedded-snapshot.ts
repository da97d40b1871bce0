// The embedded database's one connection can't stay in a transaction while others go on, so a snapshot is made by hand.
// A row's `xmin` says whether it is older than the snapshot, and a trigger puts aside each such row that changes or goes.
import pLimit from "p-limit";
import { inTurn } from "../batches.ts";
import type { Database } from "./database.ts";
import { quoted, type Sql } from "./sql.ts";

type Exec = (statements: string) => Promise<unknown>;

const MOMENT = "taoyuan.snapshot";
const MOMENT_AGE = `age(nullif(current_setting('${MOMENT}'), '')::xid)`;

/** Ages wrap around, so a very old row's is far below zero. A running transaction's own are at most a little below. */
const isOlder = (xmin: string, momentAge: string): string => `(age(${xmin}) > ${momentAge} OR age(${xmin}) < -1000000)`;

const watch = (table: string): string => `
  CREATE TABLE snapshot.${table} ("#at" tid PRIMARY KEY, LIKE public.${table});
  CREATE FUNCTION snapshot.${table}() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN INSERT INTO snapshot.${table} SELECT OLD.ctid, OLD.*; RETURN NULL; END $$;
  CREATE TRIGGER snapshot AFTER UPDATE OR DELETE ON public.${table} FOR EACH ROW
    WHEN (current_setting('${MOMENT}') <> '' AND ${isOlder("OLD.xmin", MOMENT_AGE)})
    EXECUTE FUNCTION snapshot.${table}()`;

const rowsOf = (table: string): string => `(
  SELECT ctid AS "#at", * FROM public.${table} WHERE ${isOlder("xmin", `(SELECT ${MOMENT_AGE})`)}
  UNION ALL SELECT * FROM snapshot.${table})`;

/** Removes what a killed process left of a snapshot, triggers included. */
export const CLEAR_SNAPSHOT = "DROP SCHEMA IF EXISTS snapshot CASCADE";

export function embeddedSnapshots(sql: Sql, exec: Exec): Database["snapshot"] {
  const oneAtATime = pLimit(1);
  return (names, read) =>
    oneAtATime(async () => {
      const tables = names.map(quoted);
      try {
        await exec(`SET ${MOMENT} = ''; CREATE SCHEMA snapshot`);
        for (const table of tables) await inTurn(() => exec(watch(table)));
        await exec(`SELECT set_config('${MOMENT}', pg_current_xact_id()::xid::text, false)`);
        return await read({ sql, rowsOf: (name) => rowsOf(quoted(name)) });
      } finally {
        await exec(`SET ${MOMENT} = ''`);
        for (const table of tables) await inTurn(() => exec(`DROP TABLE IF EXISTS snapshot.${table}`));
        await inTurn(() => exec(CLEAR_SNAPSHOT));
      }
    });
}
