// What a finished duel adds to the database, with all that follows from it, before and after its journal is packed.
import { packJournals } from "../apps/server/src/matches/packing.ts";
import { readConfig } from "../apps/server/src/platform/config.ts";
import { openPlatform } from "../apps/server/src/platform/platform.ts";
import { gather, round } from "./load/drive.ts";
import { DuelTable, newStorage, startHall } from "./load/hall.ts";

const [TABLES, DUELS_EACH] = [25, 8];
const DUELS = TABLES * DUELS_EACH;

const storage = await newStorage("postgres");
const hall = await startHall(storage);
const tables = await gather(TABLES, () => DuelTable.open(hall.url));
const platform = await openPlatform(readConfig(storage.settings), "visit");

/** Tables with their indexes, rewritten first, so that no dead row counts. */
async function sizes(): Promise<{ all: number; journal: number }> {
  await platform.sql.query("VACUUM FULL");
  const [found] = await platform.sql.query<{ all: number; journal: number }>(`
    SELECT sum(pg_total_relation_size(oid))::float8 AS all,
      (sum(pg_total_relation_size(oid)) FILTER (WHERE relname LIKE '%Journal%'))::float8 AS journal
    FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace`);
  return found as { all: number; journal: number };
}

const empty = await sizes();
await Promise.all(
  tables.map(async (table) => {
    for (let duel = 0; duel < DUELS_EACH; duel++) {
      do await table.ready().then(() => table.move());
      while (table.match);
    }
    table.close();
  }),
);
await hall.stop();
if (await platform.db.packedJournal.count()) throw new Error("the duels took so long that the hall began to pack them");

async function report(state: string): Promise<void> {
  const { all, journal } = await sizes();
  console.log(
    `| ${state} | ${round((journal - empty.journal) / DUELS / 1024)} | ${round((all - empty.all) / DUELS / 1024)} |`,
  );
}

const duels = await platform.db.match.count({ where: { endedAt: { not: null } } });
console.log(`${duels} duels of ${Math.round((await platform.db.journalRow.count()) / duels)} rows on average`);
console.log("| KiB a duel | Its journal | In all |\n|---|---|---|");
await report("loose");
const before = process.cpuUsage();
await packJournals(platform, new Date());
const { user, system } = process.cpuUsage(before);
await report("packed");
console.log(`Packing took the hall ${round((user + system) / 1000 / DUELS)} ms of CPU a duel.`);
await platform.close();
storage.remove();
