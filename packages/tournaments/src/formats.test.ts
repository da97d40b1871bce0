// Whole tournaments of every size, with seeded results, withdrawals and a latecomer.
import { Random } from "@taoyuan/game";
import { describe, expect, test } from "vitest";
import { byeForLatecomer, nextRound, roundsOf, standingsOf, trophiesOf, verdictOf } from "./index.ts";
import { IDENTITY, LANDLORD, rulesOf } from "./testing/rules.ts";

const SIZES = Array.from({ length: 63 }, (_, place) => place + 2);

function playOut(rules, pairing, out, random) {
  while (!pairing.verdict) {
    const sides = random.chance(0.15) ? 0 : random.between(1, pairing.players.length - 1);
    pairing.games.push({ match: "m", winners: random.sample(pairing.players, sides), void: random.chance(0.03) });
    pairing.verdict = verdictOf(rules, pairing, out);
  }
}

/** Plays to the end. `leaving` is each player's chance to withdraw during each round. */
function run(rules, size, { leaving = 0, latecomer = false } = {}) {
  const random = Random.fromText(`${rules.format} ${size} ${leaving}`);
  const field = {
    rules,
    entrants: Array.from({ length: size }, (_, at) => ({ id: `p${at}`, active: true })),
    pairings: [],
  };
  const [rounds, out] = [[], new Set()];
  for (let drawn = nextRound(field, random); drawn.length; drawn = nextRound(field, random)) {
    const bye = latecomer && byeForLatecomer(field, drawn);
    if (bye) {
      field.entrants.push({ id: "late", active: true });
      Object.assign(bye, { players: [...bye.players, "late"], verdict: null });
    }
    rounds.push({ drawn, active: field.entrants.filter(({ active }) => active).map(({ id }) => id) });
    for (const entrant of field.entrants.filter(() => random.chance(leaving))) {
      entrant.active = false;
      out.add(entrant.id);
    }
    for (const pairing of drawn) {
      pairing.verdict ??= verdictOf(rules, pairing, out);
      playOut(rules, pairing, out, random);
    }
    field.pairings.push(...drawn);
  }
  return { ...field, rounds };
}

const playersOf = (pairings) => pairings.flatMap(({ players }) => players);
const gamesOf = ({ pairings }) => pairings.filter(({ players }) => players.length > 1);
const byesOf = ({ pairings }) => playersOf(pairings.filter(({ players }) => players.length === 1));
const meetingsOf = (field) =>
  gamesOf(field).flatMap(({ players }) =>
    players.flatMap((one) => players.filter((other) => one < other).map((other) => `${one} ${other}`)),
  );
const repeats = (names) => names.length - new Set(names).size;
const sum = (values) => values.reduce((total, value) => total + value, 0);
function spread({ entrants }, names) {
  const counts = entrants.map(({ id }) => names.filter((name) => name === id).length);
  return Math.max(...counts) - Math.min(...counts);
}

describe.each([
  ["swiss", rulesOf("swiss", { bestOf: 3 })],
  ["knockout", rulesOf("knockout")],
  ["round robin", rulesOf("round_robin")],
  ["landlord", LANDLORD],
  ["identity", IDENTITY],
])("%s with random withdrawals", (_, rules) => {
  test("ends, seats nobody twice in a round, lets no leaver win later, and ranks everyone by what they scored", () => {
    for (const size of SIZES) {
      const field = run(rules, size, {
        leaving: rules.format === "round_robin" ? 0.01 : 0.08,
        latecomer: size % 3 === 0,
      });
      expect(field.rounds.length).toBeLessThanOrEqual(roundsOf(rules, field.entrants.length));
      for (const { drawn, active } of field.rounds) {
        const seated = playersOf(drawn);
        expect(repeats(seated)).toBe(0);
        if (rules.format === "swiss" || rules.format === "tables") expect(seated.toSorted()).toEqual(active.toSorted());
        expect(drawn.flatMap(({ verdict }) => verdict.winners).filter((id) => !active.includes(id))).toEqual([]);
      }
      const standings = standingsOf(field);
      expect(standings.map(({ id }) => id).sort()).toEqual(field.entrants.map(({ id }) => id).sort());
      expect(sum(standings.map(({ score }) => score))).toBe(
        sum(field.pairings.flatMap(({ verdict }) => verdict.points)),
      );
      const keys = standings.map(({ score, tieBreaks }) => (rules.format === "knockout" ? tieBreaks[0] : score));
      expect(keys).toEqual(keys.toSorted((a, b) => b - a));
      expect(standings.filter(({ rank }, place) => rank !== place + 1 && rank !== standings[place - 1]?.rank)).toEqual(
        [],
      );
    }
  });
});

test("a Swiss repeats no pairing and no bye, unless hardly anyone is left", () => {
  for (const size of SIZES) {
    for (const leaving of [0, 0.08]) {
      const field = run(rulesOf("swiss"), size, { leaving });
      if (leaving && field.rounds.at(-1).active.length < 2 * field.rounds.length) continue;
      expect([size, repeats(meetingsOf(field)), repeats(byesOf(field))]).toEqual([size, 0, 0]);
    }
  }
});

test("a Swiss opens with the upper half against the lower, and the bye for the last seed", () => {
  expect(run(rulesOf("swiss"), 7).rounds[0].drawn.map(({ players }) => players.join())).toEqual([
    "p0,p3",
    "p1,p4",
    "p2,p5",
    "p6",
  ]);
});

test("a Swiss pairs equal scores, and ends with one player who won every round", () => {
  const rules = rulesOf("swiss");
  const field = { rules, entrants: run(rules, 32).entrants, pairings: [] };
  const random = Random.fromText("equal scores");
  for (let drawn = nextRound(field, random); drawn.length; drawn = nextRound(field, random)) {
    const scores = new Map(standingsOf(field).map(({ id, score }) => [id, score]));
    for (const pairing of drawn) {
      expect(scores.get(pairing.players[0])).toBe(scores.get(pairing.players[1]));
      pairing.games.push({ match: "m", winners: [random.pick(pairing.players)], void: false });
      field.pairings.push({ ...pairing, verdict: verdictOf(rules, pairing, new Set()) });
    }
  }
  expect(standingsOf(field).slice(0, 2)).toMatchObject([{ score: 5 }, { score: 4 }]);
});

test("in a round robin everyone meets everyone once, also a latecomer and those who withdraw", () => {
  for (const size of SIZES) {
    const field = run(rulesOf("round_robin"), size, { latecomer: size % 4 === 1, leaving: size > 8 ? 0.01 : 0 });
    const { length } = field.entrants;
    expect([meetingsOf(field).length, repeats(meetingsOf(field))]).toEqual([(length * (length - 1)) / 2, 0]);
    expect(byesOf(field).length).toBe(length % 2 ? length : 0);
  }
});

test("a knockout takes one pairing for each loser, gives its byes to the best seeds, and has one champion", () => {
  for (const size of SIZES) {
    const field = run(rulesOf("knockout"), size, { latecomer: size % 3 === 0 });
    const { length } = field.entrants;
    const byes = 2 ** field.rounds.length - length;
    expect(gamesOf(field).length).toBe(length - 1);
    expect(byesOf(field).sort()).toEqual(Array.from({ length: byes }, (_, seed) => `p${seed}`).sort());
    for (const [before, { drawn }] of field.rounds.slice(1).entries())
      expect(playersOf(drawn).sort()).toEqual(
        field.rounds[before].drawn.flatMap(({ verdict }) => verdict.winners).sort(),
      );
    expect(trophiesOf(field).filter(({ rank }) => rank === 1)).toMatchObject([
      { id: field.pairings.at(-1).verdict.winners[0] },
    ]);
  }
});

test("a bracket keeps the best seeds apart", () => {
  expect(run(rulesOf("knockout"), 8).rounds[0].drawn.map(({ players }) => players.join())).toEqual([
    "p0,p7",
    "p3,p4",
    "p1,p6",
    "p2,p5",
  ]);
});

test.each([
  ["landlord", LANDLORD, 18],
  ["identity", IDENTITY, 46],
])("at tables of %s, sitting out and the open role go round, and a large field meets only once", (_, rules, large) => {
  for (const size of SIZES.filter((size) => size >= rules.seats.min)) {
    const field = run(rules, size);
    const sizes = gamesOf(field).map(({ players }) => players.length);
    expect(sizes.filter((seats) => seats < rules.seats.min || seats > rules.seats.max)).toEqual([]);
    expect(byesOf(field).length).toBe(rules === LANDLORD ? 4 * (size % 3) : 0);
    expect(spread(field, byesOf(field))).toBeLessThanOrEqual(1);
    const leads = gamesOf(field).map(({ players }) => players[0]);
    expect([size, spread(field, leads) <= 1]).toEqual([size, true]);
    if (size >= large) expect([size, repeats(meetingsOf(field))]).toEqual([size, 0]);
  }
});
