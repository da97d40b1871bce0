import { expect, test } from "vitest";
import { attempt, POSITIONS } from "../testing/positions.ts";

/** Another level can be tried for comparison. */
const LEVEL = process.env.LEVEL ?? "master";

test.each(POSITIONS.filter(({ heldOut, missed }) => !heldOut && !missed))("$mode: $name", (position) => {
  expect(attempt(position, LEVEL)).toEqual({ isRight: true, deeds: expect.any(String) });
});

test("nine in ten of the positions that were kept out of tuning are played right", async ({ annotate }) => {
  const heldOut = POSITIONS.filter((position) => position.heldOut);
  const right = heldOut.filter((position) => attempt(position, LEVEL).isRight);
  await annotate(`${right.length} of ${heldOut.length}`);
  expect(right.length / heldOut.length).toBeGreaterThanOrEqual(0.9);
});
