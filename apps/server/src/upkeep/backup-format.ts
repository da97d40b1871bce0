// A backup is gzipped JSON, one value a line: a head, chunks of rows with parents before children, and a foot.
// Each cell is its Postgres text form, so a backup of the embedded database fits a server, and the reverse.
import { z } from "zod";

export const Head = z.object({ taoyuanBackup: z.int(), migrations: z.array(z.string()) });
export const FORMAT = 1;

export const Chunk = z
  .object({ table: z.string(), columns: z.array(z.string()), rows: z.array(z.array(z.string().nullable())) })
  .refine(({ columns, rows }) => rows.every((cells) => cells.length === columns.length));
export type Chunk = z.infer<typeof Chunk>;

/** Without it, the file was cut short. */
export const Foot = z.object({ total: z.int() });

/** Of the table whose quoted name is $1. */
export const COLUMNS = `
  SELECT attname::text AS name, format_type(atttypid, atttypmod) AS type FROM pg_attribute
  WHERE attrelid = to_regclass($1::text) AND attnum > 0 AND NOT attisdropped ORDER BY attnum`;

/** Ends a backup's name until it is whole. */
export const DRAFT = ".part";
