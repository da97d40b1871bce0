import { expect, test } from "vitest";
import { givenText } from "./report-sheet.ts";

test("a report tells one who said that they didn't know from one who said nothing", () => {
  const read = (given) => givenText({ question: { options: [] } }, { given }, ({ en }) => en);
  expect([read(""), read(null), read("caff")]).toEqual(["Didn't know", "No answer", "caff"]);
});
