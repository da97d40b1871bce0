import { formatFraction } from "@taoyuan/protocol/twentyfour";
import { expect, test } from "vitest";
import { outcomeOf, startMerging, tapCard, tapOperator, undo } from "./merging.ts";

/** A number taps the card in that place. */
const tapping = (numbers, taps) =>
  taps.reduce(
    (state, tap) => (typeof tap === "number" ? tapCard(state, tap) : tapOperator(state, tap)),
    startMerging(numbers),
  );
const values = ({ places }) => places.map((piece) => piece && formatFraction(piece.value));

test("merges keep exact fractions, and write the expression with the brackets it needs", () => {
  const state = tapping([3, 3, 8, 8], [2, "/", 0]);
  expect(values(state)).toEqual(["8/3", "3", null, "8"]);
  expect(outcomeOf(state)).toBeNull();
  const { text, value } = outcomeOf(tapping([3, 3, 8, 8], [2, "/", 0, 1, "-", 0, 3, "/", 0]));
  expect([text, formatFraction(value)]).toEqual(["8/(3-8/3)", "24"]);
});

test("the merged card stays picked, so a chain needs no tap between its steps", () => {
  expect(outcomeOf(tapping([1, 2, 3, 4], [0, "+", 1, "+", 2, "*", 3])).text).toBe("(1+2+3)*4");
});

test("undo takes back one merge at a time", () => {
  const state = tapping([1, 2, 3, 4], [0, "-", 1, "*", 2]);
  expect(values(undo(state))).toEqual([null, "-1", "3", "4"]);
  expect(undo(undo(state))).toEqual(startMerging([1, 2, 3, 4]));
});

test("a card can't merge with itself, nor be divided by zero", () => {
  expect(tapping([1, 2, 3, 4], [0, "+", 0])).toEqual(startMerging([1, 2, 3, 4]));
  expect(tapping([5, 5, 3, 4], [0, "-", 1, 2, "/", 1])).toBeNull();
});
