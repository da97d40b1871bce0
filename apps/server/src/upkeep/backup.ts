import { existsSync } from "node:fs";
import { open, rename, rm, stat, statfs } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Prisma } from "../generated/client.ts";
import { Batches, inTurn } from "../platform/batches.ts";
import { syncFolder } from "../platform/database/data-folder.ts";
import { isOutage, type Snapshot } from "../platform/database/database.ts";
import { readMigrations } from "../platform/database/migrate.ts";
import { quoted, type Sql } from "../platform/database/sql.ts";
import type { Platform } from "../platform/platform.ts";
import { StartupError } from "../platform/startup-error.ts";
import { COLUMNS, DRAFT, FORMAT } from "./backup-format.ts";

/** A backup leaves this much free on the disk that the hall's own data is on. */
export const RESERVE_BYTES = 256 * 2 ** 20;

/** Tables are read by their pages on disk, in runs of this many. */
const RUN_PAGES = 4;
const PAST_ALL = "(4294967294,0)";
/** Large values lie outside the pages, so a chunk also ends once it has this much. */
const CHUNK_BYTES = 256 * 1024;
/** The hall's own commits may have to wait for all that is unsynced on their disk. */
const SYNC_BYTES = 2 * 2 ** 20;

const { JournalRow: JOURNAL, Lease: LEASE, ...OTHERS } = Prisma.ModelName;
/** Leases belong to running nodes, so a backup has none and names none. */
const TABLES = [...Object.values(OTHERS), JOURNAL];

async function parentsFirst(sql: Sql): Promise<string[]> {
  const links = await sql.query<{ child: string; parent: string }>(`
    SELECT child.relname::text AS child, parent.relname::text AS parent FROM pg_constraint
    JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
    WHERE contype = 'f' AND conrelid <> confrelid`);
  const ordered = new Set<string>();
  function place(table: string): void {
    for (const { child, parent } of links) if (child === table && parent !== LEASE) place(parent);
    ordered.add(table);
  }
  for (const table of TABLES) place(table);
  return [...ordered];
}

/** `rows` is JSON text. `cutAt` is the last row's place, if more were left in the pages asked for. */
type Read = { count: number; rows: string | null; cutAt: string | null };

function selectChunk(source: string, columns: string[]): string {
  const bytes = columns.map((name) => `coalesce(pg_column_size(${name}), 0)`).join(" + ");
  return `
    SELECT (count(*) FILTER (WHERE fits))::int AS count,
      string_agg(array_to_json(ARRAY[${columns.map((name) => `${name}::text`)}])::text, ',') FILTER (WHERE fits) AS rows,
      CASE WHEN NOT bool_and(fits) THEN (max("#at") FILTER (WHERE fits))::text END AS "cutAt"
    FROM (
      SELECT *, sum(${bytes}) OVER (ORDER BY "#at") - (${bytes}) < ${CHUNK_BYTES} AS fits
      FROM ${source} AS source WHERE "#at" > $1::text::tid AND "#at" < $2::text::tid
    ) AS run`;
}

async function* chunksOf(
  { sql, rowsOf }: Snapshot,
  table: string,
  signal: AbortSignal,
): AsyncGenerator<{ line: string; count: number }> {
  const found = await inTurn(() => sql.query<{ name: string }>(COLUMNS, [quoted(table)]));
  const columns = found.map(({ name }) => name).filter((name) => name !== "leaseId");
  const select = selectChunk(rowsOf(table), columns.map(quoted));
  const [size] = await sql.query<{ pages: number }>(
    "SELECT (pg_relation_size($1::text::regclass) / current_setting('block_size')::int)::int AS pages",
    [quoted(table)],
  );
  const batches = new Batches({ first: 1, most: 8, signal });
  // Rows are numbered from 1 on each page.
  for (let after = "(0,0)"; after !== PAST_ALL; ) {
    const read = await batches.next(async (runs) => {
      const endPage = Number.parseInt(after.slice(1), 10) + runs * RUN_PAGES;
      // The last run has no end, since the table may have shrunk since the snapshot.
      const end = endPage < (size?.pages ?? 0) ? `(${endPage},0)` : PAST_ALL;
      const [read] = await sql.query<Read>(select, [after, end]);
      after = read?.cutAt ?? end;
      return read;
    });
    if (!read?.count) continue;
    const line = `{"table":${JSON.stringify(table)},"columns":${JSON.stringify(columns)},"rows":[${read.rows}]}\n`;
    yield { line, count: read.count };
  }
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize, blocks } = await statfs(folder);
  return blocks ? bavail * bsize : Number.POSITIVE_INFINITY; // some network disks don't say
}

async function shareDisk(one: string, other: string): Promise<boolean> {
  const [first, second] = await Promise.all([one, other].map((path) => stat(path).catch(() => null)));
  return Boolean(first && first.dev === second?.dev);
}

async function save(bytes: AsyncIterable<Buffer>, path: string): Promise<void> {
  const file = await open(path, "wx", 0o600); // it holds password hashes and the token secret
  try {
    let unsynced = 0;
    for await (const piece of bytes) {
      await file.appendFile(piece);
      unsynced += piece.length;
      if (unsynced < SYNC_BYTES) continue;
      await file.datasync();
      unsynced = 0;
    }
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Saves one moment of the whole hall, and returns the number of rows. The file appears only once it is whole and on disk. */
export async function writeBackup({ snapshot, chores, config }: Platform, file: string): Promise<number> {
  const [folder, draft] = [dirname(file), file + DRAFT];
  const mustLeaveRoom = await shareDisk(folder, config.DATA_DIR);
  let total = 0;
  async function* lines(moment: Snapshot): AsyncGenerator<string> {
    yield `${JSON.stringify({ taoyuanBackup: FORMAT, migrations: readMigrations().map(({ name }) => name) })}\n`;
    for (const table of await parentsFirst(moment.sql)) {
      for await (const { line, count } of chunksOf(moment, table, chores.signal)) {
        if (mustLeaveRoom && (await freeBytes(folder)) < RESERVE_BYTES) {
          throw new StartupError(`${file} was not saved: it would leave less than 256 MiB free for the hall.`);
        }
        total += count;
        yield line;
      }
    }
    yield `${JSON.stringify({ total })}\n`;
  }

  return snapshot(TABLES, async (moment) => {
    if (existsSync(file)) throw new StartupError(`${file} exists already. Name a new file.`);
    try {
      await rm(draft, { force: true });
      await pipeline(lines(moment), createGzip(), (bytes: AsyncIterable<Buffer>) => save(bytes, draft));
      await rename(draft, file);
      await syncFolder(folder);
      return total;
    } catch (error) {
      await rm(draft, { force: true }).catch(() => {});
      if (chores.signal.aborted) throw new StartupError(`${file} was not saved, since the backup was stopped.`);
      const { code, syscall } = error as NodeJS.ErrnoException;
      const isOfFile = syscall && !isOutage(error);
      throw isOfFile ? new StartupError(`${file} can't be written (${code}).`) : error;
    }
  });
}
