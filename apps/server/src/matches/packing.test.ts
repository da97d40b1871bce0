import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { play, quickWin, startDuel } from "../testing/duel.ts";
import { useHall } from "../testing/hall.ts";
import { Journal, PAGE_ROWS } from "./journal.ts";
import { packJournals } from "./packing.ts";
import { storePacked } from "./statements.ts";

const hall = useHall();
const packAll = () => packJournals(hall.inside.platform, new Date());
const looseRows = (matchId) => hall.db.journalRow.count({ where: { matchId } });
const journalOn = (sql = hall.inside.platform.sql) => new Journal(sql, null);

/** A finished duel of several pages, with JSON that a parser would write otherwise. */
async function longDuel() {
  const { match } = await quickWin(await hall.people(2));
  await hall.inside.platform.sql.query(
    `INSERT INTO "JournalRow" SELECT $1, seq, ('{"type":"timeout",' || chr(10) || '"at":' || seq || '}')::json, $2::text::json
     FROM generate_series($3::int + 1, 1000) AS seq`,
    [match, JSON.stringify([{ event: { z: '桃\n\u2028"', a: 1 } }]), await looseRows(match)],
  );
  return match;
}

test("a packed duel gives the same replay and sync, to the byte", async () => {
  const pair = await hall.people(2);
  const { match } = await startDuel(pair);
  await play(pair, match, { moves: 15 });
  await hall.inside.matches.withdraw(match, pair[1].id);
  async function answers() {
    const replay = await pair[0].call("GET /matches/:id", { params: { id: match } });
    const { events, view, seq } = await pair[1].sync(match);
    return JSON.stringify([replay, events, view, seq]);
  }
  const before = await answers();

  await packAll();
  await hall.restart();
  expect(await looseRows(match)).toBe(0);
  for (const person of pair) await person.connection.ready();
  expect(await answers()).toBe(before);
});

test("running matches, other games and duels that have only just ended stay loose", async () => {
  const pair = await hall.people(2);
  const { match: sweep } = await pair[0].request("match.start", { game: "minesweeper", options: {} });
  await pair[0].request("match.resign", { match: sweep });
  const { match: recent } = await quickWin(pair);
  const { match: running } = await startDuel(await hall.people(2));
  const areLoose = () => Promise.all([sweep, running, recent].map(async (id) => (await looseRows(id)) > 0));

  await packJournals(hall.inside.platform, new Date(Date.now() - 3_600_000));
  expect(await areLoose()).toEqual([true, true, true]);
  await packAll();
  expect(await areLoose()).toEqual([true, true, false]);
});

test("a long duel that is packed between two pages of a read is still read whole, and in any stretch", async () => {
  const match = await longDuel();
  const loose = await journalOn().read(match);
  let queries = 0;
  async function query(...args) {
    if (++queries === 2) await packAll();
    return hall.inside.platform.sql.query(...args);
  }
  expect(JSON.stringify(await journalOn({ query }).read(match))).toBe(JSON.stringify(loose));
  expect([loose.length, await looseRows(match)]).toEqual([1000, 0]);
  expect(await journalOn().read(match, { after: 7, upTo: PAGE_ROWS + 9 })).toEqual(loose.slice(7, PAGE_ROWS + 9));
  expect(await journalOn().readMany([match])).toEqual(loose);
});

test("two nodes may pack at once, and the later one changes nothing", async () => {
  const match = await longDuel();
  const { sql } = hall.inside.platform;
  const loose = await journalOn().read(match);
  await Promise.all([packAll(), packAll()]);
  expect(await journalOn().read(match)).toEqual(loose);
  await storePacked(sql, { matchId: match, rows: gzipSync("half") });
  expect(await journalOn().read(match)).toEqual(loose);
});

test("a deleted match takes its packed rows along", async () => {
  const { match } = await quickWin(await hall.people(2));
  await packAll();
  expect(await journalOn().read(match)).not.toEqual([]);
  await hall.db.match.delete({ where: { id: match } });
  expect(await journalOn().read(match)).toEqual([]);
});
