import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Config } from "../platform/config.ts";
import type { Tx } from "../platform/database/database.ts";
import { type Migration, readMigrations } from "../platform/database/migrate.ts";
import { openDatabase } from "../platform/database/open.ts";
import { createLog } from "../platform/log.ts";
import { StartupError } from "../platform/startup-error.ts";
import { Chunk, columnsOf, FORMAT, Foot, Head, quoted, UNHURRIED } from "./backup-format.ts";

const damaged = (file: string): StartupError => new StartupError(`${file} is not a Taoyuan backup, or is damaged.`);

async function* readValues(file: string): AsyncGenerator<unknown, undefined> {
  const text = pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8");
  let unfinished = "";
  try {
    for await (const piece of text) {
      const lines: string[] = piece.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) yield JSON.parse(line);
    }
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`${file} can't be read (${code}).`) : damaged(file);
  }
}

/** The migrations that the backup's hall had. Later ones are applied once its rows are in. */
function migrationsOf(file: string, firstValue: unknown): Migration[] {
  const { data: head } = Head.safeParse(firstValue);
  if (!head) throw damaged(file);
  const known = readMigrations().slice(0, head.migrations.length);
  if (head.taoyuanBackup > FORMAT || head.migrations.some((name, place) => name !== known[place]?.name)) {
    throw new StartupError(`${file} was made by a newer Taoyuan. Upgrade to restore it.`);
  }
  return known;
}

async function insert(tx: Tx, file: string, { table, columns, rows }: Chunk): Promise<void> {
  const known = await columnsOf(tx, table);
  const casts = columns.map((column, place) => {
    const type = known.find(({ name }) => name === column)?.type;
    if (!type) throw damaged(file);
    return `cell${place}::${type}`;
  });
  const arrays = columns.map((_, place) => `$${place + 1}::text[]`);
  await tx.$executeRawUnsafe(
    `INSERT INTO ${quoted(table)} (${columns.map(quoted)})
     SELECT ${casts} FROM unnest(${arrays}) AS row(${columns.map((_, place) => `cell${place}`)})`,
    ...columns.map((_, place) => rows.map((cells) => cells[place] ?? null)),
  );
}

async function continueSequences(tx: Tx, table: string): Promise<void> {
  for (const { name } of await columnsOf(tx, table)) {
    const [found] = await tx.$queryRaw<
      { sequence: string | null }[]
    >`SELECT pg_get_serial_sequence(${quoted(table)}, ${name}) AS sequence`;
    if (!found?.sequence) continue;
    await tx.$executeRawUnsafe(
      `SELECT setval($1::text::regclass, max(${quoted(name)})) FROM ${quoted(table)}`,
      found.sequence,
    );
  }
}

/** In raw SQL throughout, since the schema may be older than this program's. */
async function fill(tx: Tx, file: string, values: AsyncIterable<unknown>): Promise<number> {
  if ((await tx.$queryRaw<unknown[]>`SELECT 1 FROM "User" LIMIT 1`).length) {
    throw new StartupError("This hall has accounts already. Restore into a new DATA_DIR or an empty database.");
  }
  const filled = new Set<string>();
  let count = 0;
  let total: number | undefined;
  for await (const value of values) {
    const { data: chunk } = Chunk.safeParse(value);
    total = Foot.safeParse(value).data?.total;
    if (!chunk) continue;
    // A hall that was started once has made its own secret and its empty table.
    if (!filled.has(chunk.table)) await tx.$executeRawUnsafe(`DELETE FROM ${quoted(chunk.table)}`);
    filled.add(chunk.table);
    await insert(tx, file, chunk);
    count += chunk.rows.length;
  }
  if (total !== count) throw damaged(file);
  await tx.$executeRaw`DELETE FROM "JournalRow" WHERE NOT EXISTS (SELECT FROM "Match" WHERE id = "matchId")`;
  for (const table of filled) await continueSequences(tx, table);
  return count;
}

/** Fills a hall that has no accounts and isn't running, wholly or not at all. Returns the number of rows. */
export async function restoreBackup(config: Config, file: string): Promise<number> {
  const values = readValues(file);
  const migrations = migrationsOf(file, (await values.next()).value);
  const { db, close } = await openDatabase(config, "sole", createLog(config.LOG_LEVEL), migrations);
  return db.$transaction((tx) => fill(tx, file, values), UNHURRIED).finally(close);
}
