import { expect, test } from "vitest";
import { gridLines } from "./scale.ts";

test.each([
  [[1500], [1510, 1500, 1490]],
  [
    [1662, 1662],
    [1670, 1660],
  ],
  [
    [1662, 1540, 1587],
    [1700, 1650, 1600, 1550, 1500],
  ],
  [
    [400, 2600],
    [3000, 2000, 1000, 0],
  ],
])("ratings %j lie strictly inside the lines %j", (ratings, lines) => {
  expect(gridLines(ratings)).toEqual(lines);
});
