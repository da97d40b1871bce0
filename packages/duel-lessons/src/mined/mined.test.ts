import { catalog, rules } from "@taoyuan/duel-packs/testing";
import { expect, test } from "vitest";
import { isTurnSpent, PUZZLES } from "../index.ts";
import { firstRating } from "../proof/difficulty.ts";
import { hasSureWin, isMissedByBot, openingsOf, SELDOM, TRIES, tryAtRandom } from "../proof/proof.ts";
import { Solver } from "../proof/solver.ts";
import { configOf, goalFrom, hintFrom, MINED, outlineOf, playSolution } from "./index.ts";

/** Mining made all 300, which take minutes. */
const SOME_TRIES = Number(process.env.PUZZLE_TRIES ?? 10);

test("at least 300 are shipped, over every pack with heroes and most of the heroes", () => {
  expect(new Set([...MINED, ...PUZZLES].map(({ id }) => id)).size).toBe(MINED.length + PUZZLES.length);
  expect(MINED.length).toBeGreaterThanOrEqual(300);
  const learners = new Set(MINED.map(({ board }) => board.learner.hero));
  const packsOf = (heroes) => new Set(heroes.map(({ pack }) => pack));
  expect(packsOf(catalog.heroes.filter(({ id }) => learners.has(id)))).toEqual(packsOf(catalog.heroes));
  expect(learners.size).toBeGreaterThan(catalog.heroes.length / 2);
});

test.each(MINED)("$id has a sure win that the bot misses and chance seldom finds", (puzzle) => {
  const [config, solver] = [configOf(rules, puzzle.board), new Solver(rules)];
  expect(hasSureWin(rules, config, solver)).toBe(true);
  expect(isMissedByBot(rules, config)).toBe(true);

  const win = solver.solve(openingsOf(rules, config)[0].position);
  expect(win.chance).toBeLessThanOrEqual(SELDOM);
  const tries = Array.from({ length: SOME_TRIES }, (_, seed) => tryAtRandom(rules, config, solver, seed));
  expect(tries).not.toContain("undeserved");
  const wins = tries.filter((outcome) => outcome === "won").length;
  expect(wins).toBeLessThanOrEqual(puzzle.randomWins);
  expect(wins + TRIES - SOME_TRIES).toBeGreaterThanOrEqual(puzzle.randomWins);
  expect(puzzle.randomWins / TRIES).toBeLessThan(SELDOM);

  const steps = playSolution(rules, config, puzzle.solution);
  expect(isTurnSpent(steps.flat())).toBe(false);
  expect(win.plays).toBeGreaterThan(1);
  expect(puzzle.rating).toBe(firstRating(win, steps));
  const hint = hintFrom(catalog, steps);
  expect(hint.zh).toMatch(new RegExp(`^共 ${win.plays} 步，先用[^a-z]+。$`));
  expect(hint.en).toMatch(new RegExp(`^It takes ${win.plays} plays\\. Start with [A-Z]\\P{Script=Han}+\\.$`, "u"));
  expect(outlineOf(catalog, steps).en.split(" → ")).toHaveLength(win.plays);
});

function stepsOf(id) {
  const config = configOf(rules, PUZZLES.find((puzzle) => puzzle.id === id).board);
  const line = new Solver(rules).line(openingsOf(rules, config)[0].position);
  const answers = line.map(([seat, { option, cards, targets }]) => [seat, option, cards, targets]);
  return playSolution(rules, config, { seed: 0, answers });
}

test("the words name the first play, the skills to mind, and the ranks that a contest turns on", () => {
  const vines = stepsOf("vines");
  expect(hintFrom(catalog, vines).zh).toMatch(/^共 3 步，先用【(过河拆桥|朱雀羽扇)】。留意【朱雀羽扇】、【藤甲】。$/);
  expect(outlineOf(catalog, vines).zh).toMatch(/ → 【火杀】（借【朱雀羽扇】）$/);
  expect(goalFrom(catalog, vines)).toBeNull();
  expect(goalFrom(catalog, stepsOf("contest")).en).toBe("Win this turn. Your rival's hand is ♦J.");
});
