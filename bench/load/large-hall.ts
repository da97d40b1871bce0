// A hall that has been open for a year. A few duels are really played, and their rows are copied until it is large.
import { cpSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { syncTree } from "../../apps/server/src/platform/database/data-folder.ts";
import { openEmbedded } from "../../apps/server/src/platform/database/embedded.ts";
import { readMigrations } from "../../apps/server/src/platform/database/migrate.ts";
import { quoted, type Sql } from "../../apps/server/src/platform/database/sql.ts";
import { COLUMNS } from "../../apps/server/src/upkeep/backup-format.ts";
import { Api } from "../../packages/client/src/index.ts";
import { root } from "../../scripts/spawn.mjs";
import { DuelTable, newStorage, PASSWORD, type Storage, startHall } from "./hall.ts";

const [ACCOUNTS, MESSAGES, MATCHES] = [5000, 200_000, 50_000];
/** Journal rows for each match. */
const ROWS = Number(process.env.ROWS ?? 100);
const MATCHES_AT_ONCE = 1000;

/** Has a fifth of the hall's messages and matches, and all the word lists that an account may. */
export const HEAVY = { name: "heavy", password: PASSWORD };

/** A list of 50,000 entries, of about 4 MB. */
export function largeList(): Blob {
  const word = (n: number): string =>
    [...(n * 7919).toString(26)].map((digit) => LETTERS[Number.parseInt(digit, 26)]).join("");
  const meaning = (n: number): string =>
    String.fromCharCode(...Array.from({ length: 18 }, (_, place) => 0x4e00 + (((n + 1) * (place + 3) * 7919) % 3001)));
  const rows = Array.from({ length: 50_000 }, (_, n) => `${word(n + 26)},/${word(n)}/,n. ${meaning(n)}`);
  return new Blob([`word,phonetic,meaning\n${rows.join("\n")}`]);
}
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

async function playSamples(storage: Storage): Promise<void> {
  const hall = await startHall(storage);
  const { token } = await new Api(hall.url).call("POST /auth/register", { body: HEAVY });
  for (const name of ["one", "two", "three", "four"])
    await new Api(hall.url, token).call("POST /wordlists", { query: { name }, file: largeList() });
  const table = await DuelTable.open(hall.url, 0.8, "founder");
  for (let moves = 0; moves < ROWS; moves++) await table.ready().then(() => table.move());
  await table.resign();
  await table.seats[0].request("lobby.join", {});
  await table.seats[0].request("chat.send", { channel: "lobby", text: "大家好" });
  for (const seat of table.seats) await seat.request("table.leave", { table: table.id });
  table.close();
  await hall.stop();
}

/** Copies one row of a table for each row of `source`, with some columns set anew. */
async function multiply(sql: Sql, table: string, source: string, anew: Record<string, string>): Promise<void> {
  const columns = (await sql.query<{ name: string }>(COLUMNS, [quoted(table)])).map(({ name }) => name);
  await sql.query(
    `INSERT INTO "${table}" SELECT ${columns.map((name) => anew[name] ?? `sample."${name}"`)}
     FROM (SELECT * FROM "${table}" LIMIT 1) AS sample, ${source}`,
  );
}

async function grow(folder: string): Promise<void> {
  const { sql, close } = await openEmbedded(folder);
  const [heavy] = await sql.query<{ id: string }>(`SELECT id FROM "User" WHERE name = $1`, [HEAVY.name]);
  const id = (kind: string, n: string): string => `left(md5('${kind}' || (${n})), 14)`;
  const anyone = (n: string): string => id("user", `(${n}) % ${ACCOUNTS}`);
  const someone = `CASE WHEN n % 5 = 0 THEN '${heavy?.id}' ELSE ${anyone("n / 5")} END`;
  const over = (count: number): string => `now() - interval '1 year' * (1 - n::float / ${count})`;
  const each = (count: number, from = 0): string => `generate_series(${from}, ${from + count - 1}) AS n`;

  const name = "'member' || n";
  await multiply(sql, "User", each(ACCOUNTS), { id: anyone("n"), name, nameKey: name, lookKey: name });
  for (const table of ["Rating", "Purse"]) await multiply(sql, table, each(ACCOUNTS), { userId: anyone("n") });
  await multiply(sql, "ChatMessage", each(MESSAGES), {
    id: `nextval('"ChatMessage_id_seq"')`,
    channel: `CASE WHEN n % 2 = 0 THEN 'lobby' ELSE 'direct:' || ${someone} || ':' || ${anyone("n * 7 + 1")} END`,
    fromId: someone,
    toId: `CASE WHEN n % 2 = 1 THEN ${anyone("n * 7 + 1")} END`,
    key: "NULL",
    text: "'今晚再来一局吧，' || md5(n::text)",
    at: over(MESSAGES),
  });

  await sql.query(
    `CREATE TEMP TABLE moves AS SELECT row_number() OVER () AS seq, input, told FROM "JournalRow" LIMIT ${ROWS}`,
  );
  const [match, at] = [id("match", "n"), over(MATCHES)];
  for (let from = 0; from < MATCHES; from += MATCHES_AT_ONCE) {
    const matches = each(MATCHES_AT_ONCE, from);
    await multiply(sql, "Match", matches, { id: match, startedAt: at, endedAt: at });
    await multiply(sql, "MatchPlayer", matches, { matchId: match, seat: "0", userId: someone, endedAt: at });
    // Every fourth game is against a bot.
    await multiply(sql, "MatchPlayer", matches, {
      matchId: match,
      seat: "1",
      userId: `CASE WHEN n % 4 > 0 THEN ${anyone("n / 5 + 1")} END`,
      bot: `CASE WHEN n % 4 = 0 THEN 'easy'::"BotLevel" END`,
      endedAt: at,
    });
    await multiply(sql, "RatingChange", matches, { matchId: match, userId: someone, at });
    await sql.query(`INSERT INTO "LedgerEntry" ("userId", kind, subject, xp, coins, "xpAfter", at)
      SELECT ${someone}, 'match', ${match}, 10, 10, n, ${at} FROM ${matches}`);
    await sql.query(`INSERT INTO "JournalRow" ("matchId", seq, input, told)
      SELECT ${match}, seq, input, told FROM ${matches}, moves`);
    await sql.query("CHECKPOINT");
  }
  await sql.query("VACUUM ANALYZE");
  await close();
}

/** It takes minutes to make, so it is kept in `.cache`, and each run gets a copy. */
export async function largeHall(): Promise<Storage> {
  const kept = join(root, ".cache/large-hall", `${readMigrations().length}-migrations-${ROWS}-rows`);
  if (!existsSync(kept)) {
    console.log("Making the hall…");
    const DATA_DIR = join(kept, "../draft");
    rmSync(join(kept, ".."), { recursive: true, force: true });
    await playSamples({ settings: { DATA_DIR }, remove() {} });
    await grow(DATA_DIR);
    renameSync(DATA_DIR, kept);
  }
  const storage = await newStorage("embedded");
  cpSync(kept, String(storage.settings.DATA_DIR), { recursive: true });
  await syncTree(String(storage.settings.DATA_DIR));
  return storage;
}
