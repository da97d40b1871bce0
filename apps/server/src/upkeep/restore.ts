import type { Config } from "../platform/config.ts";
import type { Tx } from "../platform/database/database.ts";
import { NewerData, readMigrations } from "../platform/database/migrate.ts";
import { openDatabase } from "../platform/database/open.ts";
import { quoted } from "../platform/database/sql.ts";
import { createLog } from "../platform/log.ts";
import { StartupError } from "../platform/startup-error.ts";
import { type Chunk, COLUMNS } from "./backup-format.ts";
import { readBackup, unfit } from "./read-backup.ts";

const ISO_DATE = /^\d{4,}-\d\d-\d\d /;
const ELSEWHERE = "Restore into a new DATA_DIR or an empty database.";
/** A large hall takes far longer to fill than a transaction usually may. */
const UNHURRIED = { timeout: 24 * 3600 * 1000 };

const columnsOf = (tx: Tx, table: string): Promise<{ name: string; type: string }[]> =>
  tx.$queryRawUnsafe(COLUMNS, quoted(table));

async function insert(tx: Tx, file: string, { table, columns, rows }: Chunk, isFirst: boolean): Promise<void> {
  const known = await columnsOf(tx, table);
  const casts = columns.map((column, place) => {
    const type = known.find(({ name }) => name === column)?.type;
    if (!type) throw unfit(file, "damaged");
    // Postgres would guess at 01/02/2027.
    if (type.startsWith("timestamp") && rows.some(({ [place]: cell }) => cell && !ISO_DATE.test(cell))) {
      throw new StartupError(`Nothing was restored, since ${table}.${column} has a date that is not YYYY-MM-DD.`);
    }
    return `cell${place}::${type}`;
  });
  // A hall that was started once has made its own secret and its empty table.
  if (isFirst) await tx.$executeRawUnsafe(`DELETE FROM ${quoted(table)}`);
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
async function fill(tx: Tx, file: string): Promise<number> {
  if ((await tx.$queryRaw<unknown[]>`SELECT 1 FROM "User" LIMIT 1`).length) {
    throw new StartupError(`This hall has accounts already. ${ELSEWHERE}`);
  }
  const filled = new Set<string>();
  const { total } = await readBackup(file, async (chunk) => {
    await insert(tx, file, chunk, !filled.has(chunk.table)).catch((error: Error) => {
      if (error instanceof StartupError) throw error;
      const cause = error.message.trim().split("\n").at(-1);
      throw new StartupError(`Nothing was restored, since the database refused rows of ${chunk.table}. ${cause}`);
    });
    filled.add(chunk.table);
  });
  // A backup of 0.1.0 may hold moves of matches that began while it was made.
  await tx.$executeRaw`DELETE FROM "JournalRow" WHERE NOT EXISTS (SELECT FROM "Match" WHERE id = "matchId")`;
  for (const table of filled) await continueSequences(tx, table);
  for (const table of filled) await tx.$executeRawUnsafe(`ANALYZE ${quoted(table)}`);
  return total;
}

/** Fills a hall that has no accounts and isn't running, wholly or not at all. Returns the number of rows. */
export async function restoreBackup(config: Config, file: string): Promise<number> {
  // The whole file is checked before anything is made. Later migrations are applied at the next start.
  const { migrations } = await readBackup(file);
  const { db, close } = await openDatabase(config, "sole", createLog(config.LOG_LEVEL), migrations).catch((error) => {
    const isAhead = migrations.length < readMigrations().length && error instanceof NewerData;
    throw isAhead ? new StartupError(`${file} is from an older version than this hall's data. ${ELSEWHERE}`) : error;
  });
  return db.$transaction((tx) => fill(tx, file), UNHURRIED).finally(close);
}
