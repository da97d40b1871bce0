import { expect, test } from "vitest";
import { attempt, POSITIONS } from "../testing/positions.ts";

/** Another level can be tried for comparison. */
const LEVEL = process.env.LEVEL ?? "master";
/** As in the hall, with time for all its work. `hard` would take any time that it is given. */
const BUDGET = LEVEL === "master" ? { spent: () => false } : undefined;

test.each(POSITIONS.filter(({ heldOut }) => !heldOut))("$mode: $name", (position) => {
  expect(attempt(position, LEVEL, BUDGET)).toEqual({ isRight: true, deeds: expect.any(String) });
});

test("nine in ten of the positions that were kept out of tuning are played right", async ({ annotate }) => {
  const heldOut = POSITIONS.filter((position) => position.heldOut);
  const right = heldOut.filter((position) => attempt(position, LEVEL, BUDGET).isRight);
  await annotate(`${right.length} of ${heldOut.length}`);
  expect(right.length / heldOut.length).toBeGreaterThanOrEqual(0.9);
});
