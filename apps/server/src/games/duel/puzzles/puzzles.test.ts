import { MINED } from "@taoyuan/duel-lessons/mined";
import { expect, test } from "vitest";
import { DAY } from "../../../platform/calendar.ts";
import { NEWCOMER, rate } from "../../../standings/glicko2.ts";
import { useHall } from "../../../testing/hall.ts";
import { refusal, until } from "../../../testing/person.ts";
import { assign, solve } from "../../../testing/puzzles.ts";
import { noonZone, setWallClock } from "../../../testing/time.ts";
import { settleTry } from "./results.ts";
import { puzzleOfDay } from "./shelf.ts";

const hall = useHall({ TIME_ZONE: noonZone() });

const overview = (person) => person.call("GET /duel/puzzles");
const start = (person, daily = false) => person.call("POST /duel/puzzles/tries", { body: { daily } });
const tryIn = (person, match) => person.call("GET /duel/puzzles/tries/:match", { params: { match } });
const hint = (person, match) => person.call("POST /duel/puzzles/tries/:match/hint", { params: { match } });
const surrender = (person, match) => person.call("POST /duel/puzzles/tries/:match/surrender", { params: { match } });
const solution = (person, id) => person.call("GET /duel/puzzles/:id", { params: { id } });

let place = 0;

/** A new player in a try at a puzzle that no test has used. */
async function trying() {
  const ann = await hall.person();
  const puzzle = await assign(hall.db, ann, (await overview(ann)).daily.day, place++);
  const { match } = await start(ann);
  return { ann, puzzle, match };
}

const estimateOf = (puzzle) => ({ ...NEWCOMER, rating: puzzle.rating, deviation: 200 });
const ratingAfter = (puzzle, score) => Math.round(rate(NEWCOMER, [{ opponent: estimateOf(puzzle), score }]).rating);

async function endTurn(person, match) {
  await person.act(match, { prompt: (await person.sync(match)).prompt.id, option: "pass" });
}

test("a solve moves both ratings with the match's result, across a restart, and a second go moves neither", async () => {
  const { ann, puzzle, match } = await trying();
  await hall.restart();
  await until(async () => (await refusal(ann.sync(match))) === "accepted");
  await solve(ann, match, puzzle);
  const ratings = { before: 1500, after: ratingAfter(puzzle, 1), puzzle: puzzle.rating };
  expect(await tryIn(ann, match)).toMatchObject({ outcome: "solved", ratings, open: true, hint: null });
  const difficulty = () => hall.db.puzzleDifficulty.findUnique({ where: { puzzle: puzzle.id } });
  const eased = await difficulty();
  expect(eased.rating).toBeCloseTo(rate(estimateOf(puzzle), [{ opponent: NEWCOMER, score: 0 }]).rating);

  const { options } = await solution(ann, puzzle.id);
  const again = await ann.request("match.start", { game: "duel", options, bots: "normal" });
  await endTurn(ann, again.match);
  await ann.request("match.resign", { match: again.match });
  await surrender(ann, match);
  expect((await hint(ann, match)).outcome).toBe("solved");
  const own = { rating: ratings.after, provisional: true, tried: 1, solved: 1, current: null };
  expect((await overview(await hall.secondTab(ann))).own).toMatchObject(own);
  expect(await difficulty()).toEqual(eased);
  expect((await ann.call("GET /me/export")).puzzles.tries).toMatchObject([{ puzzle: puzzle.id, match, ratings }]);
  expect((await start(ann)).puzzle).not.toBe(puzzle.id);
});

test("a win after the hint is a draw, even in a later match, and no other help is given", async () => {
  const { ann, puzzle, match } = await trying();
  expect(await refusal(ann.request("match.advise", { match }))).toBe("forbidden");
  expect(await refusal(ann.request("match.entrust", { match }))).toBe("forbidden");
  expect(await refusal(solution(ann, puzzle.id))).toBe("in_match");
  expect(await refusal((await hall.person()).sync(match))).toBe("not_found");
  expect((await hint(ann, match)).hint.en).toMatch(/^It takes/);
  await ann.request("match.resign", { match });

  const resumed = await start(ann);
  expect(resumed.hint).not.toBeNull();
  await solve(ann, resumed.match, puzzle);
  const helped = { outcome: "helped", ratings: { after: ratingAfter(puzzle, 0.5) } };
  expect(await tryIn(ann, resumed.match)).toMatchObject(helped);
});

test("leaving before a move costs nothing and skips nothing, and after one it is a miss", async () => {
  const { ann, puzzle, match } = await trying();
  await ann.request("match.resign", { match });
  expect((await overview(ann)).own).toMatchObject({ rating: 1500, tried: 0, current: { match: null } });
  expect(await refusal(solution(ann, puzzle.id))).toBe("in_match");

  const second = await start(ann);
  expect(second.puzzle).toBe(puzzle.id);
  await solve(ann, second.match, puzzle, 1);
  await ann.request("match.resign", { match: second.match });
  const missed = { outcome: "missed", ratings: { after: ratingAfter(puzzle, 0) } };
  expect(await tryIn(ann, second.match)).toMatchObject(missed);
  expect((await solution(ann, puzzle.id)).events.at(-1)).toMatchObject({ type: "ended", winners: [0] });
});

test("a win after the turn is over is a miss", async () => {
  const { ann, match } = await trying();
  await endTurn(ann, match);
  // The rival may well win from here, so the listener is told of a win.
  const finished = { id: match, origin: { kind: "puzzle" }, at: new Date() };
  await hall.inside.platform.sql.transaction((tx) => settleTry(tx, { ...finished, seats: [{ outcome: "win" }] }));
  expect((await tryIn(ann, match)).outcome).toBe("missed");
  await surrender(ann, match);
});

test("starts at once on two devices give one try, near the player's rating", async () => {
  for (const rating of [1220, 1770]) {
    const ann = await hall.person();
    await hall.db.puzzleRating.create({ data: { ...NEWCOMER, rating, userId: ann.id, playedAt: new Date() } });
    const phone = await hall.secondTab(ann);
    const tries = await Promise.all([ann, phone, ann, phone].map((device) => start(device)));
    expect(new Set(tries.map(({ match }) => match)).size).toBe(1);
    expect(await hall.db.matchPlayer.count({ where: { userId: ann.id } })).toBe(1);
    const measured = await hall.db.puzzleDifficulty.findUnique({ where: { puzzle: tries[0].puzzle } });
    const picked = measured ?? MINED.find(({ id }) => id === tries[0].puzzle);
    expect(Math.abs(picked.rating - rating)).toBeLessThan(100);
  }
});

test("a puzzle's near relations don't follow it", async () => {
  const ann = await hall.person();
  const families = [];
  for (let count = 0; count < 6; count++) {
    const { puzzle, match } = await start(ann);
    families.push(MINED.find(({ id }) => id === puzzle).family);
    await surrender(ann, match);
  }
  expect(new Set(families).size).toBe(6);
});

test("today's puzzle is never picked, and when no other is left the hall says so", async () => {
  const ann = await hall.person();
  const todays = puzzleOfDay((await overview(ann)).daily.day);
  const [last, ...others] = MINED.filter((puzzle) => puzzle !== todays);
  const data = others.map(({ id }) => ({ userId: ann.id, puzzle: id, day: "", outcome: "missed" }));
  await hall.db.puzzleTry.createMany({ data: [...data, { userId: ann.id, puzzle: todays.id, day: "" }] });
  const { puzzle, match } = await start(ann);
  expect(puzzle).toBe(last.id);
  await surrender(ann, match);
  expect(await refusal(start(ann))).toBe("limit_reached");
});

test("no daily puzzle comes again until all have had their day", () => {
  const days = MINED.map((_, after) => new Date(Date.UTC(2027, 0, 1) + after * DAY).toISOString().slice(0, 10));
  expect(new Set(days.map(puzzleOfDay)).size).toBe(MINED.length);
});

test("the daily puzzle is one try for all, with no hint, and no solution until its day is over", async () => {
  const [ann, bo] = await hall.people(2);
  const { day, endsAt } = (await overview(ann)).daily;
  const { id } = puzzleOfDay(day);
  await hall.db.puzzleTry.create({ data: { userId: bo.id, puzzle: id, day: "", outcome: "missed" } });
  const [hers, same, his] = await Promise.all([start(ann, true), start(ann, true), start(bo, true)]);
  expect([same.match, hers.puzzle, his.puzzle]).toEqual([hers.match, id, id]);
  expect(await refusal(hint(ann, hers.match))).toBe("forbidden");
  await Promise.all([surrender(ann, hers.match), surrender(bo, his.match)]);

  expect(await start(ann, true)).toMatchObject({ match: hers.match, outcome: "missed", open: false });
  expect((await overview(ann)).own.rating).toBeLessThan(1500);
  // He had met it before.
  expect((await overview(bo)).daily).toMatchObject({ tried: 2, solved: 0, own: { outcome: "missed", ratings: null } });
  expect([await refusal(solution(ann, id)), await refusal(solution(bo, id))]).toEqual(["forbidden", "forbidden"]);
  expect(await ann.call("GET /matches/:id", { params: { id: hers.match } })).not.toHaveProperty("events");

  setWallClock(endsAt + 1000);
  expect((await solution(ann, id)).outline.en).toContain("→");
  expect((await overview(ann)).daily).toMatchObject({ tried: 0, own: null });
  expect((await start(ann, true)).puzzle).not.toBe(id);
});
