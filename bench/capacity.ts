// How much one node holds. Linux only, and the load comes from the same machine.
//   npm run build && npx tsx bench/capacity.ts [crowd | embedded | history]...
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { WebSocket } from "ws";
import { Connection } from "../packages/client/src/index.ts";
import { freePort } from "../scripts/services.mjs";
import { drive, type Figures, gather, round } from "./load/drive.ts";
import { DuelTable, newStorage, type Storage, startHall } from "./load/hall.ts";
import type { ServerProcess } from "./load/process.ts";

const EACH_SECOND = { everyMs: 1000, warmUpSeconds: 3, seconds: 15 };

async function metric(port: number, name: string): Promise<number> {
  const page = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  return Number(new RegExp(`^${name} (\\S+)$`, "m").exec(page)?.[1]);
}

async function threeRuns(tables: DuelTable[], hall: ServerProcess, storage: Storage): Promise<Figures[]> {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await drive(tables, EACH_SECOND, hall, storage.pid));
  return runs;
}

/** Kills the hall in the middle of its duels, and times the next start. */
async function timeRecovery(hall: ServerProcess, storage: Storage, tables: DuelTable[]): Promise<void> {
  await gather(tables.length, async (index) => tables[index]?.ready());
  for (const table of tables) table.close();
  await hall.stop("SIGKILL");
  const port = await freePort();
  const startedAt = performance.now();
  const seconds = (): number => round((performance.now() - startedAt) / 1000);
  const again = await startHall(storage, { METRICS_PORT: String(port) });
  const serving = seconds();
  while (await metric(port, "taoyuan_matches_recovering")) await sleep(100);
  const recovered = await metric(port, "taoyuan_matches_running");
  console.log(`After kill -9 it serves in ${serving} s, and has recovered ${recovered} matches in ${seconds()} s`);
  await again.stop();
}

async function duelsAtEase(kind: "postgres" | "embedded", duels: number, inLobby: number): Promise<void> {
  const storage = await newStorage(kind);
  const hall = await startHall(storage);
  const tables = await gather(duels, () => DuelTable.open(hall.url));
  const lobby = await gather(inLobby, async () => {
    const visitor = new Connection({ url: hall.url, WebSocket });
    await visitor.request("lobby.join", {});
    return visitor;
  });
  console.table(await threeRuns(tables, hall, storage));
  console.log(`At its peak it held ${round(hall.memoryMiB(true))} MiB`);
  for (const visitor of lobby) visitor.close();
  await timeRecovery(hall, storage, tables);
  storage.remove();
}

/** Each stored match has a hundred rows, as a real one does. */
async function storeMatches({ settings }: Storage, count: number): Promise<void> {
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  await client.query(
    `WITH made AS (
       INSERT INTO "Match" (id, game, version, seed, options, terms, rated, rewarded, private, "endedAt")
       SELECT md5(random()::text), 'duel', 1, '', '{}', '{}', false, false, false, now() FROM generate_series(1, $1) RETURNING id)
     INSERT INTO "JournalRow" SELECT id, seq, input, told FROM made, generate_series(1, 100) AS seq,
       (SELECT input, told FROM "JournalRow" WHERE seq = 10 LIMIT 1) AS sample`,
    [count],
  );
  await client.query("VACUUM ANALYZE");
  await client.query("CHECKPOINT");
  await client.end();
}

const SCENARIOS: Record<string, () => Promise<void>> = {
  crowd: () => duelsAtEase("postgres", 2000, 1000),
  embedded: () => duelsAtEase("embedded", 200, 0),

  /** The cost of a move with 1,000 matches stored, and with 10,000. */
  async history() {
    const storage = await newStorage("postgres");
    const hall = await startHall(storage);
    const tables = await gather(200, () => DuelTable.open(hall.url, 0.1));
    const run = (): Promise<Figures> =>
      drive(tables, { everyMs: 100, warmUpSeconds: 2, seconds: 6 }, hall, storage.pid);
    await run();
    await storeMatches(storage, 1000);
    const few = await run();
    await storeMatches(storage, 9000);
    console.table({ "1,000 stored": few, "10,000 stored": await run() });
    for (const table of tables) table.close();
    await hall.stop();
    storage.remove();
  },
};

const named = process.argv.slice(2);
for (const [name, run] of Object.entries(SCENARIOS)) {
  if (named.length && !named.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
process.exit(0);
