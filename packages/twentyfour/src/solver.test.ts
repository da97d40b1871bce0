import { readFileSync } from "node:fs";
import { Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { formulasOver, isSameFormula } from "./formula.ts";
import { judge } from "./judge.ts";
import { parse } from "./parser.ts";
import { isSolvable, solutionTexts, solve } from "./solver.ts";
import { referenceSolution } from "./testing/reference.ts";

const hands = readFileSync(new URL("fixtures/hands.tsv", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"))
  .map(([hand, count, fraction]) => ({ hand: hand.split(" ").map(Number), count: +count, fraction: fraction === "1" }));

function same(hand, a, b) {
  const formulaOf = formulasOver(hand);
  return isSameFormula(formulaOf(parse(a).expression), formulaOf(parse(b).expression));
}

test("all 1,820 hands have their number of distinct solutions, and need fractions where they should", () => {
  expect(hands).toHaveLength(1820);
  const found = hands.map(({ hand }) => {
    const solutions = solve(hand, 24);
    expect(isSolvable(hand, 24)).toBe(solutions.length > 0);
    return { hand, count: solutions.length, fraction: solutions.length > 0 && solutions.every((s) => s.fractional) };
  });
  expect(found).toEqual(hands);
});

test("every solution is judged correct, and none of its brackets can go", () => {
  for (const { hand } of hands) {
    for (const text of solutionTexts(hand, 24)) {
      expect(judge(hand, text, 24), text).toEqual({ verdict: "correct" });
      const open = [];
      for (const [place, character] of [...text].entries()) {
        if (character === "(") open.push(place);
        if (character !== ")") continue;
        const start = open.pop();
        const bare = text.slice(0, start) + text.slice(start + 1, place) + text.slice(place + 1);
        expect(same(hand, text, bare), `${text} is ${bare}`).toBe(false);
      }
    }
  }
});

test("with other ranges and targets, it lists whatever a separately written solver finds", () => {
  const random = Random.fromText("ranges");
  let solvable = 0;
  for (let trial = 0; trial < 600; trial++) {
    const max = random.pick([6, 20, 99]);
    const hand = Array.from({ length: 4 }, () => random.between(1, max));
    const target = random.between(1, random.pick([10, 100]));
    const [reference, listed] = [referenceSolution(hand, target), solutionTexts(hand, target)];
    expect(listed.filter((text) => reference && same(hand, text, reference))).toHaveLength(reference ? 1 : 0);
    expect(listed.length > 0).toBe(reference !== null);
    if (reference) solvable++;
  }
  expect(solvable).toBeGreaterThan(200);
});

test.each([
  [[3, 3, 8, 8], ["8/(3-8/3)"]],
  [[1, 1, 1, 8], ["8*(1+1+1)"]],
  [[1, 1, 1, 1], []],
])("%j gives %j", (hand, solutions) => {
  expect(solutionTexts(hand, 24)).toEqual(solutions);
});

test("the order of the hand doesn't matter, and a solution avoids negative steps", () => {
  expect(solutionTexts([1, 4, 7, 9], 24)).toEqual(solutionTexts([9, 1, 7, 4], 24));
  expect(solutionTexts([1, 4, 7, 9], 24)).toContain("(7-4)*(9-1)");
});

test.each([
  [[1, 2, 3, 4], "1*2*3*4", "4*(3*2)/1", true],
  [[4, 6, 5, 5], "4*6+5-5", "4*5*6/5", true],
  [[1, 4, 7, 9], "(1-9)*(4-7)", "(7-4)*(9-1)", true],
  [[2, 2, 3, 3], "(2+2)*(3+3)", "2*2*(3+3)", false],
  [[1, 2, 3, 4], "(1+2+3)*4", "(1+3)*(2+4)", false],
])("in %j, whether %s and %s are one solution: %s", (hand, a, b, expected) => {
  expect(same(hand, a, b)).toBe(expected);
});
