import { expect, test } from "vitest";
import { gamesBeforeReplay, ruling, standingsOf, trophiesOf, verdictOf } from "./index.ts";
import { tableSizes } from "./tables.ts";
import { IDENTITY, LANDLORD, rulesOf } from "./testing/rules.ts";

/** Each game is its winner's letter, "=" for a draw or "x" for a void one. */
const pairing = (players, games = "", round = 1) => ({
  round,
  board: 0,
  players: [...players],
  games: [...games].map((won) => ({ match: "m", winners: "=x".includes(won) ? [] : [won], void: won === "x" })),
  verdict: null,
});
const judged = (rules, given, out = "") => ({ ...given, verdict: verdictOf(rules, given, new Set(out)) });

test.each([
  ["swiss", 1, "=", { by: "play", winners: [], points: [0.5, 0.5] }],
  ["swiss", 1, "x", null],
  ["swiss", 3, "b", null],
  ["swiss", 3, "bb", { by: "play", winners: ["b"], points: [0, 1] }],
  ["swiss", 3, "a=", null],
  ["swiss", 3, "a==", { by: "play", winners: ["a"], points: [1, 0] }],
  ["swiss", 3, "a=b", { by: "play", winners: [], points: [0.5, 0.5] }],
  ["swiss", 5, "aa==", { by: "play", winners: ["a"], points: [1, 0] }],
  ["swiss", 1, "x".repeat(20), { by: "unplayed", winners: [], points: [0, 0] }],
  ["knockout", 1, "=", null],
  ["knockout", 1, "=b", { by: "play", winners: ["b"], points: [0, 1] }],
  ["knockout", 1, "===", { by: "seed", winners: ["a"], points: [1, 0] }],
  ["knockout", 3, "ab==", null],
])("%s, best of %i, after %s", (format, bestOf, games, verdict) => {
  expect(judged(rulesOf(format, { bestOf }), pairing("ab", games)).verdict).toEqual(verdict);
});

test("a leaver forfeits a series that they lead, keeps one that they have won, and two leavers both lose", () => {
  const rules = rulesOf("swiss", { bestOf: 3 });
  expect(judged(rules, pairing("ab", "a"), "a").verdict).toEqual({ by: "forfeit", winners: ["b"], points: [0, 1] });
  expect(judged(rules, pairing("ab", "aa"), "a").verdict.winners).toEqual(["a"]);
  expect(judged(rules, pairing("ab"), "ab").verdict).toEqual({ by: "forfeit", winners: [], points: [0, 0] });
});

test("a bye is a point, but none in a round robin", () => {
  const points = ["swiss", "knockout", "round_robin", "tables"].map((format) => judged(rulesOf(format), pairing("a")));
  expect(points.map(({ verdict }) => verdict.points[0])).toEqual([1, 1, 0, 1]);
});

test("at a table, a win is worth its role, and nothing to a deserter", () => {
  const roles = ["lord", "rebel", "renegade", "loyalist", "rebel"];
  const points = (winners, deserters = []) =>
    judged(IDENTITY, { ...pairing("abcde"), games: [{ winners: [...winners], roles, deserters }] }).verdict.points;
  expect(points("ad")).toEqual([3, 0, 0, 2, 0]);
  expect(points("c")).toEqual([0, 0, 5, 0, 0]);
  expect(points("be", ["e"])).toEqual([0, 2, 0, 0, 0]);
  expect(points("c", ["c"])).toEqual([0, 0, 0, 0, 0]);
  expect(points("", ["a"])).toEqual([0, 1, 1, 1, 1]);
});

test("a table plays on with a bot while two of its people are left", () => {
  expect(judged(LANDLORD, pairing("abc"), "a").verdict).toBeNull();
  expect(judged(LANDLORD, pairing("abc"), "ab").verdict).toEqual({ by: "forfeit", winners: ["c"], points: [0, 0, 2] });
});

test("tables grow and shrink within the mode's sizes, so that nobody sits out who need not", () => {
  expect([3, 6, 7, 9, 11, 13].map((people) => tableSizes(people, IDENTITY.seats))).toEqual([
    [],
    [6],
    [7],
    [5, 4],
    [6, 5],
    [5, 4, 4],
  ]);
  expect(tableSizes(8, LANDLORD.seats)).toEqual([3, 3]);
});

test("an organiser can give only a result that the format has", () => {
  const rule = (rules, players, winners) => ruling(rules, pairing(players), [...winners])?.points;
  expect(rule(rulesOf("swiss"), "ab", "")).toEqual([0.5, 0.5]);
  expect(rule(LANDLORD, "abc", "a")).toEqual([3, 0, 0]);
  expect(rule(LANDLORD, "abc", "bc")).toEqual([0, 2, 2]);
  for (const [players, winners] of [
    ["ab", ""],
    ["ab", "ab"],
    ["ab", "c"],
    ["ab", "aa"],
    ["a", "a"],
  ])
    expect(rule(rulesOf("knockout"), players, winners)).toBeUndefined();
});

test("a replay voids the last game, but lifts a forfeit without costing one", () => {
  const rules = rulesOf("swiss", { bestOf: 3 });
  const voided = (given) => gamesBeforeReplay(rules, given).map((game) => game.void);
  expect(voided(judged(rules, pairing("ab", "aa")))).toEqual([false, true]);
  expect(voided(judged(rules, pairing("ab", "a")))).toEqual([true]);
  expect(voided(judged(rules, pairing("ab", "a"), "b"))).toEqual([false]);
});

function fieldOf(format, entrants, ...rounds) {
  const rules = rulesOf(format);
  const pairings = rounds.flatMap((round, place) =>
    round.split(" ").map((board) => judged(rules, pairing(...[...board.split(":"), ""].slice(0, 2), place + 1))),
  );
  return { rules, entrants: [...entrants].map((id) => ({ id, active: true })), pairings };
}
const table = (field) => standingsOf(field).map(({ rank, id, score, tieBreaks }) => [rank, id, score, ...tieBreaks]);

test("a Swiss is parted by Buchholz, Sonneborn-Berger and wins, with a bye as an opponent of one's own score", () => {
  expect(table(fieldOf("swiss", "abcde", "ac:a bd:= e", "ae:a bc:b d"))).toEqual([
    [1, "a", 2, 1, 1, 2],
    [2, "d", 1.5, 3, 2.25, 0],
    [3, "b", 1.5, 1.5, 0.75, 1],
    [4, "e", 1, 3, 1, 0],
    [5, "c", 0, 3.5, 0, 0],
  ]);
});

test("a round robin is parted first by the games among those who are level", () => {
  expect(table(fieldOf("round_robin", "abcd", "ab:b cd:d", "ac:a bd:b", "ad:a bc:c"))).toEqual([
    [1, "b", 2, 1, 3, 2],
    [2, "a", 2, 0, 2, 2],
    [3, "d", 1, 1, 1, 1],
    [4, "c", 1, 0, 2, 1],
  ]);
});

test("both losers of the semi-finals are third, and nobody has a trophy before the final is won", () => {
  const rounds = ["a de:d b c", "ad:a bc:c"];
  const places = (field) => trophiesOf(field).map(({ id, rank }) => `${rank}${id}`);
  expect(places(fieldOf("knockout", "abcde", ...rounds, "ac:c"))).toEqual(["1c", "2a", "3b", "3d"]);
  expect(places(fieldOf("knockout", "abcde", ...rounds))).toEqual([]);
  expect(places(fieldOf("swiss", "ab", "ab:="))).toEqual([]);
});
