import { createWriteStream, existsSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { Prisma } from "../generated/client.ts";
import { syncToDisk } from "../platform/database/data-folder.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { readMigrations } from "../platform/database/migrate.ts";
import { StartupError } from "../platform/startup-error.ts";
import { type Chunk, columnsOf, FORMAT, quoted, UNHURRIED } from "./backup-format.ts";

const CHUNK_ROWS = 500;
/** Their rows can be megabytes each. */
const CHUNK_ROWS_OF: Record<string, number> = { WordList: 5 };
const { JournalRow: JOURNAL, Lease: LEASE } = Prisma.ModelName;

type Save = (chunk: Chunk) => Promise<void>;
type Cells = { cells: (string | null)[] };

async function parentsFirst(db: Tx): Promise<string[]> {
  const links = await db.$queryRaw<{ child: string; parent: string }[]>`
    SELECT child.relname::text AS child, parent.relname::text AS parent FROM pg_constraint
    JOIN pg_class child ON child.oid = conrelid JOIN pg_class parent ON parent.oid = confrelid
    WHERE contype = 'f' AND conrelid <> confrelid`;
  const ordered = new Set<string>();
  function place(table: string): void {
    for (const { child, parent } of links) if (child === table) place(parent);
    ordered.add(table);
  }
  for (const table of Object.values(Prisma.ModelName)) place(table);
  return [...ordered];
}

/** Leases belong to running nodes, so a backup has none and names none. */
async function selectCells(db: Tx, table: string): Promise<{ columns: string[]; select: string }> {
  const columns = (await columnsOf(db, table)).map(({ name }) => name).filter((name) => name !== "leaseId");
  const cells = columns.map((name) => `${quoted(name)}::text`).join(", ");
  return { columns, select: `SELECT ARRAY[${cells}] AS cells FROM ${quoted(table)}` };
}

/** Saves all but the journal as of one moment, and returns how far each running match had come by then. */
async function saveTables(tx: Tx, save: Save): Promise<Map<string, number>> {
  await tx.$executeRaw`SET LOCAL DateStyle = ISO`;
  for (const table of await parentsFirst(tx)) {
    if (table === JOURNAL || table === LEASE) continue;
    const { columns, select } = await selectCells(tx, table);
    await tx.$executeRawUnsafe(`DECLARE backup NO SCROLL CURSOR FOR ${select}`);
    for (;;) {
      const rows = await tx.$queryRawUnsafe<Cells[]>(`FETCH ${CHUNK_ROWS_OF[table] ?? CHUNK_ROWS} FROM backup`);
      if (!rows.length) break;
      await save({ table, columns, rows: rows.map(({ cells }) => cells) });
    }
    await tx.$executeRaw`CLOSE backup`;
  }
  const running = await tx.$queryRaw<{ id: string; seq: number }[]>`
    SELECT id, (SELECT max(seq) FROM "JournalRow" WHERE "matchId" = id) AS seq FROM "Match" WHERE "endedAt" IS NULL`;
  return new Map(running.map(({ id, seq }) => [id, seq]));
}

/**
 * The journal is most of the data and only grows, so it is read outside the snapshot, which on the embedded database
 * holds up every move. Rows written since are left out here, or for newer matches by the restore.
 */
async function saveJournal(db: Db, reached: Map<string, number>, save: Save): Promise<void> {
  const { columns, select } = await selectCells(db, JOURNAL);
  const keyOf = (cells: Cells["cells"]): [string, number] => [
    String(cells[columns.indexOf("matchId")]),
    Number(cells[columns.indexOf("seq")]),
  ];
  const page = `${select} WHERE ("matchId", seq) > ($1::text, $2::int) ORDER BY "matchId", seq LIMIT ${CHUNK_ROWS}`;
  for (let after: [string, number] = ["", 0]; ; ) {
    const rows = (await db.$queryRawUnsafe<Cells[]>(page, ...after)).map(({ cells }) => cells);
    const last = rows.at(-1);
    if (!last) return;
    after = keyOf(last);
    const wasThere = ([matchId, seq]: [string, number]): boolean => seq <= (reached.get(matchId) ?? seq);
    await save({ table: JOURNAL, columns, rows: rows.filter((cells) => wasThere(keyOf(cells))) });
  }
}

/** Returns the number of rows. The file appears only once it is whole and on disk. */
export async function writeBackup(db: Db, file: string): Promise<number> {
  if (existsSync(file)) throw new StartupError(`${file} exists already. Name a new file.`);
  const draft = `${file}.part`;
  const gzip = createGzip();
  // It holds password hashes and the token secret.
  const written = pipeline(gzip, createWriteStream(draft, { mode: 0o600 })).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(`${file} can't be written (${code}).`);
  });
  written.catch(() => {}); // it is awaited with each line
  const writeLine = (value: object): Promise<unknown> =>
    Promise.race([
      written,
      new Promise((resolve) => gzip.write(`${JSON.stringify(value)}\n`, (error) => error || resolve(null))),
    ]);

  let total = 0;
  const save: Save = async (chunk) => {
    total += chunk.rows.length;
    await writeLine(chunk);
  };
  try {
    await writeLine({ taoyuanBackup: FORMAT, migrations: readMigrations().map(({ name }) => name) });
    const reached = await db.$transaction((tx) => saveTables(tx, save), {
      ...UNHURRIED,
      isolationLevel: "RepeatableRead",
    });
    await saveJournal(db, reached, save);
    await writeLine({ total });
    gzip.end();
    await written;
    syncToDisk(draft, "file");
    renameSync(draft, file);
    syncToDisk(dirname(file), "folder");
    return total;
  } catch (error) {
    gzip.destroy();
    if (existsSync(draft)) rmSync(draft);
    throw error;
  }
}
