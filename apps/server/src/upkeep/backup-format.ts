// A backup is gzipped JSON, one value a line: a head, chunks of rows with parents before children, and a foot.
// Each cell is its Postgres text form, so a backup of the embedded database fits a server, and the reverse.
import { z } from "zod";
import type { Tx } from "../platform/database/database.ts";

export const Head = z.object({ taoyuanBackup: z.int(), migrations: z.array(z.string()) });
export const FORMAT = 1;

export const Chunk = z
  .object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string().nullable())) })
  .refine(({ columns, rows }) => rows.every((cells) => cells.length === columns.length));
export type Chunk = z.infer<typeof Chunk>;

/** Without it, the file was cut short. */
export const Foot = z.object({ total: z.int() });

/** A large hall takes far longer to copy than a transaction usually may. */
export const UNHURRIED = { timeout: 24 * 3600 * 1000 };

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export function columnsOf(db: Tx, table: string): Promise<{ name: string; type: string }[]> {
  return db.$queryRaw`
    SELECT attname::text AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute
    WHERE attrelid = to_regclass(${quoted(table)}) AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;
}
