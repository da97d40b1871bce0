import { expect, test } from "vitest";
import { findAgain } from "./places.ts";

const list = (text) => text.split(" ").map((row) => ({ word: row.split("=")[0], meaning: row.split("=")[1] }));

test.each([
  ["has moved", "dog=狗 light=光 light=轻", 3],
  ["was corrected", "light=光 light=轻的", 2],
  ["was removed, though another has its word", "light=光 dog=狗", null],
])("an entry that is being edited is found again when it %s", (_, now, place) => {
  expect(findAgain(list("light=光 light=轻 dog=狗"), 2, list(now))).toBe(place);
});
