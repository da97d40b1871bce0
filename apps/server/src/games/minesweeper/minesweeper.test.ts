import { Random } from "@taoyuan/game";
import { minesweeper } from "@taoyuan/minesweeper";
import { scoreBoards } from "@taoyuan/protocol/minesweeper";
import { expect, test } from "vitest";
import { useHall } from "../../testing/hall.ts";
import { refusal } from "../../testing/person.ts";

const hall = useHall();
const game = "minesweeper";
const MEDIUM = { width: 16, height: 16, mines: 40 };

const start = async (person, options = {}) => (await person.request("match.start", { game, options })).match;
const scores = (person, board) => person.call("GET /leaderboards/scores", { query: { board } });

/** Plays a seat by logic, from what the hall has sent to that person and nothing else. */
async function sweep(person, match, moves = Number.POSITIVE_INFINITY) {
  const { seat, events, seq } = await person.sync(match);
  const bot = minesweeper.bots.create("hard", seat, Random.fromText(1));
  for (const event of events) bot.see(event);
  let seen = seq;
  for (let made = 0; made < moves && person.latest.get(match).prompt; made++) {
    await person.act(match, bot.decide(person.latest.get(match).prompt).action);
    const news = person.pushes.filter((push) => push.match === match && push.seq > seen);
    for (const event of news.flatMap((push) => push.events)) bot.see(event);
    seen = person.latest.get(match).seq;
  }
  return person.sync(match);
}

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
