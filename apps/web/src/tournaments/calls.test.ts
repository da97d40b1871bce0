import { expect, test } from "vitest";
import { calls, hearCall, takeCalls } from "./calls.ts";

const news = (tournament, version) => ({ tournament, version, call: null });

test("neither a late push nor a slow list undoes newer news, and a list drops what is over", () => {
  for (const each of [news("a", 5), news("a", 4), news("over", 1)]) hearCall(each);
  const asked = calls.get();
  expect(asked.a.version).toBe(5);
  for (const each of [news("a", 7), news("new", 1)]) hearCall(each);
  takeCalls([news("a", 6), news("b", 2)], asked);
  expect(calls.get()).toEqual({ a: news("a", 7), b: news("b", 2), new: news("new", 1) });
});
