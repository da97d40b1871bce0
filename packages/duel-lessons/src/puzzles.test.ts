import { rules } from "@taoyuan/duel-packs/testing";
import { PASS } from "@taoyuan/protocol/duel";
import { describe, expect, test } from "vitest";
import { isTurnSpent, LEARNER, PUZZLES } from "./index.ts";
import { configOf } from "./mined/solution.ts";
import { Practice } from "./proof/practice.ts";
import { isMissedByBot, openingsOf, SELDOM, hasSureWin as solves, TRIES, tryAtRandom } from "./proof/proof.ts";
import { Solver, TooDeep } from "./proof/solver.ts";

const hasSureWin = (board, effort) => solves(rules, configOf(rules, board), new Solver(rules, effort));

test("there are twelve puzzles, each with an id of its own", () => {
  expect(new Set(PUZZLES.map(({ id }) => id)).size).toBe(12);
});

describe.each(PUZZLES)("$id", ({ board }) => {
  test("has a win against any defence and any random pick, without the deck", () => {
    expect(hasSureWin(board)).toBe(true);
  });

  test("is seldom won at random, and the bot lets no mistake through", async ({ annotate }) => {
    const [config, solver] = [configOf(rules, board), new Solver(rules)];
    const tries = Array.from({ length: TRIES }, (_, seed) => tryAtRandom(rules, config, solver, seed));
    const wins = tries.filter((outcome) => outcome !== "lost");
    await annotate(`won at random ${wins.length} times in ${TRIES}`);
    expect(wins.length / TRIES).toBeLessThan(SELDOM);
    expect(wins).not.toContain("undeserved");
  });
});

describe("the search", () => {
  const against = (hand, rival, deck) => ({
    learner: { hero: "lu_meng", hand },
    rival: { hero: "xu_chu", hp: 1, hand: rival },
    deck,
  });

  test("lets the rival defend", () => {
    expect(hasSureWin(against("slash", "slash"))).toBe(true);
    expect(hasSureWin(against("slash", "dodge"))).toBe(false);
    expect(hasSureWin(against("duel", "nullify"))).toBe(false);
    expect(hasSureWin(against("duel nullify", "nullify"))).toBe(true);
  });

  test("doesn't count on a lucky pick", () => {
    expect(hasSureWin(against("dismantle slash", "dodge"))).toBe(true);
    expect(hasSureWin(against("dismantle slash", "dodge slash"))).toBe(false);
    expect(hasSureWin(against("dismantle slash", "slash dodge"))).toBe(false);
  });

  test("doesn't count on the deck", () => {
    expect(hasSureWin(against("windfall", "", "slash slash"))).toBe(false);
  });

  test("finds the shortest win, and how likely random play is to keep it", () => {
    const [{ position }] = openingsOf(rules, configOf(rules, against("dismantle slash", "dodge")));
    expect(new Solver(rules).solve(position)).toMatchObject({ plays: 2, chance: 0.5 });
  });

  test("gives up when its branches are spent", () => {
    expect(() => hasSureWin(against("dismantle slash", "dodge"), { branches: 2 })).toThrow(TooDeep);
  });

  test("tells a win that the bot finds, and one that only luck gave", () => {
    expect(isMissedByBot(rules, configOf(rules, against("slash", "")))).toBe(false);
    const lucky = configOf(rules, against("windfall", "", "slash slash"));
    expect(tryAtRandom(rules, lucky, new Solver(rules), 0)).toBe("undeserved");
  });
});

test("the turn is spent as soon as the play phase ends, before any discard", () => {
  const board = { learner: { hero: "xu_chu", hp: 1, hand: "slash slash" }, rival: PUZZLES[0].board.rival };
  const table = new Practice(rules, configOf(rules, board));
  expect(isTurnSpent(table.events())).toBe(false);
  table.act(LEARNER, { option: PASS });
  expect(table.nextPrompt().kind).toBe("discard");
  expect(isTurnSpent(table.events())).toBe(true);
});
