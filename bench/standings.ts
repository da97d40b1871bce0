// The standings of 100,000 rated accounts on a Postgres server, timed over HTTP.
//   npm run bench standings
import pg from "pg";
import { Calendar } from "../apps/server/src/platform/calendar.ts";
import { Api, type RouteInput } from "../packages/client/src/index.ts";
import { quantile, round } from "./load/drive.ts";
import { newStorage, startHall } from "./load/hall.ts";

const ACCOUNTS = 100_000;
const TRIES = 100;

const storage = await newStorage("postgres");
const hall = await startHall(storage, { TIME_ZONE: "UTC" });
const visitor = new Api(hall.url);
const { token, user } = await visitor.call("POST /auth/register", {
  body: { name: "the last", password: "peach garden oath" },
});
const lastPlaced = new Api(hall.url, token);

const database = new pg.Client(storage.settings.DATABASE_URL);
await database.connect();
await database.query(
  `INSERT INTO "User" (id, name, "nameKey", "lookKey") SELECT md5(n::text), n, n, n FROM generate_series(2, $1) AS n`,
  [ACCOUNTS],
);
await database.query(
  `INSERT INTO "Rating" ("userId", rating, deviation, volatility, "playedAt", provisional)
   SELECT id, CASE WHEN id = $1 THEN 0 ELSE 1000 + 500 * (random() + random()) END, 80, 0.06, now(), false FROM "User"`,
  [user.id],
);
await database.query(
  `INSERT INTO "WeeklyRating" (week, "userId", gain, provisional)
   SELECT $1, "userId", rating - 1500, false FROM "Rating"`,
  [new Calendar("UTC").week(Date.now())],
);
await database.query("VACUUM ANALYZE");
await database.end();

async function time(api: Api, input: RouteInput<"GET /leaderboards/duel">): Promise<object> {
  const times = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const askedAt = performance.now();
    await api.call("GET /leaderboards/duel", input);
    times.push(performance.now() - askedAt);
  }
  return { "p50 ms": round(quantile(times, 0.5)), "p95 ms": round(quantile(times, 0.95)) };
}

const results: Record<string, object> = {};
for (const period of ["all", "week"] as const) {
  results[`${period}: first page`] = await time(visitor, { query: { period } });
  results[`${period}: middle page`] = await time(visitor, { query: { period, page: ACCOUNTS / 100 } });
  results[`${period}: last page`] = await time(visitor, { query: { period, page: ACCOUNTS / 50 } });
  results[`${period}: first page and the last player's rank`] = await time(lastPlaced, { query: { period } });
}
console.table(results);
await hall.stop();
storage.remove();
