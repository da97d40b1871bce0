import { expect, test } from "vitest";
import { fitCards, GAP, layoutFor } from "./layout.ts";

test("turns go up the right, along the top and down the left, whoever sits at the bottom", () => {
  for (const size of [
    { width: 360, height: 595 },
    { width: 640, height: 315 },
    { width: 1000, height: 715 },
  ])
    for (const seats of [2, 4, 5, 6, 7, 8])
      for (let bottom = 0; bottom < seats; bottom++) {
        const { right, top, left } = layoutFor(size, seats, bottom);
        const round = [bottom, ...right, ...top.reverse(), ...left];
        expect(round).toEqual(Array.from({ length: seats }, (_, step) => (bottom + step) % seats));
      }
});

test("any number of cards fits the width, and each stays big enough to touch", () => {
  for (const width of [200, 348, 545, 900])
    for (let count = 1; count <= 60; count++) {
      const grid = fitCards(count, { width, height: 140 }, 66);
      expect(grid.columns * grid.rows).toBeGreaterThanOrEqual(count);
      expect(grid.columns * (grid.width + GAP) - GAP).toBeLessThanOrEqual(width);
      expect(Math.min(grid.width, grid.height)).toBeGreaterThanOrEqual(44);
    }
});
