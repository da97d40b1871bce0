import { scoreBoards } from "@taoyuan/protocol/minesweeper";
import { expect, test } from "vitest";
import { readMigrations } from "../../platform/database/migrate.ts";
import { useHall } from "../../testing/hall.ts";
import { sweep } from "../../testing/minesweeper.ts";
import { refusal } from "../../testing/person.ts";

const hall = useHall();
const game = "minesweeper";
const MEDIUM = { width: 16, height: 16, mines: 40 };

const start = async (person, options = {}) => (await person.request("match.start", { game, options })).match;
const scores = (person, board) => person.call("GET /leaderboards/scores", { query: { board } });

test("a board survives a restart, and its win enters the best times with the server's clock", async () => {
  const ann = await hall.person();
  const match = await start(ann, MEDIUM);
  const before = await sweep(ann, match, 3);
  await hall.restart();
  await expect.poll(() => ann.sync(match).catch(() => null)).toMatchObject({ view: before.view, result: null });

  const { view, result } = await sweep(ann, match);
  expect(result).toMatchObject({ winners: [0], reason: "cleared" });
  const ms = view.endedAt - view.beganAt;
  const { own } = await scores(ann, "minesweeper:intermediate");
  expect(own).toMatchObject({ rank: 1, detail: { ms, threeBV: view.solution.threeBV } });
  expect((await scores(ann, "minesweeper:intermediate:chance")).entries).toEqual([]);
});

test("moves sent without waiting apply in order; a repeat is stale, and a refused one holds up nothing", async () => {
  const ann = await hall.person();
  const match = await start(ann, MEDIUM);
  const flag = (n, on) => ({ type: "flag", n, x: 0, y: 0, on });
  const moves = [flag(0, true), flag(0, true), flag(1, false), flag(2, false), { type: "open", n: 3, x: 0, y: 0 }];
  const answers = await Promise.all(moves.map((move) => refusal(ann.act(match, move))));
  expect(answers).toEqual(["accepted", "stale_prompt", "accepted", "illegal_action", "accepted"]);
  expect((await ann.sync(match)).view.cells[0]).toBe(0);
});

test("settings that are too dense are refused with the limit, alone and at a table", async () => {
  const ann = await hall.person();
  const fields = { game, options: { width: 50, height: 50, mines: 626 } };
  const why = {
    code: "invalid_request",
    text: { zh: expect.stringContaining("625"), en: expect.stringContaining("625") },
  };
  await expect(ann.request("match.start", fields)).rejects.toMatchObject(why);
  await expect(ann.request("table.create", fields)).rejects.toMatchObject(why);
});

test("the daily puzzle is one board, one try each, with its own standings, and sealed", async () => {
  const [ann, bob] = await hall.people(2);
  const [first, second] = [await start(ann, { daily: true }), await start(bob, { daily: true })];
  const [one, other] = [await sweep(ann, first), await sweep(bob, second, 1)];
  const numbers = (view) => view.cells.filter((_, cell) => other.view.cells[cell] >= 0);
  expect(numbers(one.view)).toEqual(numbers(other.view));

  await bob.request("match.resign", { match: second });
  expect((await bob.sync(second)).view.solution).toBeNull();
  expect(await refusal(start(bob, { daily: true }))).toBe("already_played");
  expect(await refusal(bob.sync(first))).toBe("not_found");
  const record = await bob.call("GET /matches/:id", { params: { id: second } });
  expect([record.seed, record.events]).toEqual([undefined, undefined]);
  expect((await scores(ann, scoreBoards.daily(one.view.day))).entries.map(({ id }) => id)).toEqual([ann.id]);
});

test("the daily puzzle can't be started at a table, where others would watch", async () => {
  const ann = await hall.person();
  const { table } = await ann.request("table.create", { game, options: { daily: true } });
  await expect(ann.request("table.start", { table: table.id })).rejects.toThrow("played alone");
});

test("in a race, the rival and a spectator get the common opening and counts, and no other cell", async () => {
  const [[ann, bob], watcher] = [await hall.people(2), await hall.visitor()];
  const table = (await ann.request("table.create", { game, options: MEDIUM })).table.id;
  await bob.request("table.sit", { table, seat: 1 });
  await watcher.request("table.watch", { table });
  const { match } = await ann.request("table.start", { table });
  await ann.heard("match.update", ({ prompt }) => prompt);
  const opening = (await ann.sync(match)).view.cells;

  const { view } = await sweep(ann, match, 3);
  for (const other of [bob, watcher]) {
    const seen = await other.sync(match);
    expect(seen.view).toMatchObject({ cells: opening, seats: view.seats, solution: null });
    const pushed = (await other.got("match.update")).flatMap(({ events }) => events);
    expect(pushed.map(({ type }) => type).join(" ")).toBe("started countdown began opened advanced advanced advanced");
  }
  expect((await watcher.call("GET /matches/:id", { params: { id: match } })).events).toBeUndefined();
  expect((await sweep(bob, match)).result).toMatchObject({ winners: [1], reason: "cleared" });
});

test("a time of 0 ms from an older hall gives way to its owner's best real one, or goes", async () => {
  const [ann, bob] = await hall.people(2);
  const board = "minesweeper:intermediate";
  for (const person of [ann, ann, bob]) await sweep(person, await start(person, MEDIUM));
  const real = (await scores(ann, board)).own;
  for (const person of [ann, bob]) {
    // As a clock that stood still left it: a cleared board with no time in its journal, and the record from that.
    const matchId = person === bob ? [...bob.latest.keys()][0] : await start(ann, MEDIUM);
    await sweep(person, matchId);
    await hall.db.$executeRaw`
      UPDATE "JournalRow" SET told = regexp_replace(told::text, '"at":\\d+', '"at":7', 'g')::json WHERE "matchId" = ${matchId}`;
    const data = { score: 0, detail: { ms: 0, threeBV: 50 }, matchId };
    await hall.db.score.updateMany({ where: { userId: person.id }, data });
  }

  const { statements } = readMigrations().find(({ name }) => name.endsWith("void_impossible_times"));
  for (const statement of statements.split(/;\n/))
    if (statement.trim()) await hall.inside.platform.sql.query(statement);
  expect((await scores(ann, board)).own).toMatchObject({ detail: real.detail, at: real.at });
  expect((await scores(bob, board)).own).toBeNull();
});
