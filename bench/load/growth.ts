// What grows with a hall, and what must not.
import pg from "pg";
import { type Figures, gather, medians, round, threeRuns } from "./drive.ts";
import { DuelTable, newStorage, openDuels, type Storage, startHall } from "./hall.ts";

/** Brings the stored matches up to `total`, each with a hundred rows and two of the hall's players, over a year. */
async function storeMatches({ settings }: Storage, total: number): Promise<void> {
  const client = new pg.Client(settings.DATABASE_URL);
  await client.connect();
  await client.query(
    `WITH made AS (
       INSERT INTO "Match" (id, game, version, seed, options, terms, rated, rewarded, private, "endedAt")
       SELECT md5(random()::text), 'duel', 1, '', '{}', '{}', false, true, false, now() - random() * interval '1 year'
       FROM generate_series(1, $1 - (SELECT count(*) FROM "Match")) RETURNING id, "endedAt"
     ), seated AS (
       INSERT INTO "MatchPlayer" ("matchId", seat, "userId", "endedAt", outcome)
       SELECT id, seat, people[1 + floor(random() * cardinality(people))], "endedAt", 'draw'
       FROM made, generate_series(0, 1) AS seat, (SELECT array_agg(id) AS people FROM "User") AS everyone
     )
     INSERT INTO "JournalRow" SELECT id, seq, input, told FROM made, generate_series(1, 100) AS seq,
       (SELECT input, told FROM "JournalRow" WHERE seq = 10 LIMIT 1) AS sample`,
    [total],
  );
  await client.query("VACUUM ANALYZE");
  await client.query("CHECKPOINT");
  await client.end();
}

/** The cost of a move, at 1,000 a second in all, with ten times the stored matches and then ten times the tables. */
export async function flatCost(): Promise<void> {
  const storage = await newStorage("postgres");
  const hall = await startHall(storage);
  const tables = await openDuels(hall.url, 200);
  const measure = async (): Promise<Figures> => medians(await threeRuns(tables, tables.length, hall, storage.pid));
  const results: Record<string, Figures> = {};
  await storeMatches(storage, 2000);
  results["200 tables, 2,000 stored"] = await measure();
  await storeMatches(storage, 20_000);
  results["200 tables, 20,000 stored"] = await measure();
  tables.push(...(await openDuels(hall.url, 1800)));
  results["2,000 tables, 20,000 stored"] = await measure();
  console.table(results);
  for (const table of tables) table.close();
  await hall.stop();
  storage.remove();
}

/** Memory as matches finish. Each has up to twenty moves and a resignation, and a pair's first ten are rated. */
export async function turnover(): Promise<void> {
  const storage = await newStorage("postgres");
  const hall = await startHall(storage);
  const tables = await gather(100, () => DuelTable.open(hall.url));
  const results: Record<string, object> = {};
  let finished = 0;
  for (const goal of [1000, 6000, 11_000]) {
    await Promise.all(
      tables.map(async (table) => {
        while (finished < goal) {
          finished++;
          await table.ready();
          await table.runAhead(20);
          await table.resign();
        }
      }),
    );
    const resident = round(hall.memoryMiB());
    results[`${goal} finished`] = { "resident MiB": resident, "live heap MiB": round(await hall.liveHeapMiB()) };
  }
  console.table(results);
  for (const table of tables) table.close();
  await hall.stop();
  storage.remove();
}
