import { expect, test } from "vitest";
import { attempt, POSITIONS } from "../testing/positions.ts";

test.each(POSITIONS.filter(({ heldOut, missed }) => !heldOut && !missed))("$mode: $name", (position) => {
  expect(attempt(position, "master")).toEqual({ isRight: true, deeds: expect.any(String) });
});

test("nine in ten of the positions that were kept out of tuning are played right", () => {
  const heldOut = POSITIONS.filter((position) => position.heldOut);
  const right = heldOut.filter((position) => attempt(position, "master").isRight);
  expect(right.length / heldOut.length).toBeGreaterThanOrEqual(0.9);
});
