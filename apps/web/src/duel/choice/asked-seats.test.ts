import { expect, test } from "vitest";
import { askedSeats, promptAt } from "./asked-seats.ts";
import { habitualAnswer } from "./habits.ts";

const PASS = { id: "pass" };
const asking = (kind, ...options) => ({ id: 7, kind, deadline: null, seat: 1, options });
const nullify = (seat) => ({ id: `${seat}:0`, seat, use: "nullify", cards: { from: [seat], min: 1, max: 1 } });

test("each seat that can answer is offered its own options, and the pass", () => {
  const prompt = asking("nullify", nullify(1), nullify(3), PASS);
  expect(askedSeats(prompt)).toEqual([1, 3]);
  expect(promptAt(prompt, 3)).toMatchObject({ seat: 3, options: [nullify(3), PASS] });
});

test("a first seat with no answer doesn't pass for a second that has one", () => {
  const prompt = asking("nullify", nullify(3), PASS);
  expect(askedSeats(prompt)).toEqual([3]);
  const habits = { always: [], ignoredTrick: null, trustsOwnTricks: true };
  expect(habitualAnswer(promptAt(prompt, 3), [], [1, 3], habits)).toBeNull();
});

test("the table turns to a seat that is attacked and has no answer, but not for a window that none can use", () => {
  expect(askedSeats(asking("respond", PASS))).toEqual([1]);
  expect(askedSeats(asking("nullify", PASS))).toEqual([]);
});
