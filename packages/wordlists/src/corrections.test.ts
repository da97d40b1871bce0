import { expect, test } from "vitest";
import { correctionsOf } from "./corrections.ts";

const list = (text) =>
  text.split(" ").map((row) => ({ word: row.split("=")[0], phonetic: "", meaning: row.split("=")[1] }));
const BEFORE = list("cat=猫 brige=乔 dog=狗 pig=猪");

test.each([
  ["a meaning", "cat=猫 brige=桥 dog=狗 pig=猪", ["brige"], []],
  ["a word", "cat=猫 bridge=乔 dog=狗 pig=猪", ["brige"], ["bridge"]],
  ["both at once", "cat=猫 bridge=桥 dog=狗 pig=猪", ["brige"], ["bridge"]],
  ["a word that has also moved", "pig=猪 cow=牛 bridge=乔", ["brige"], ["bridge"]],
  ["another word for the meaning", "cat=猫 span=乔 dog=狗 pig=猪", ["brige"], ["span"]],
  ["a row that is typed over", "cat=猫 river=河 dog=狗 pig=猪", [], []],
  ["a row that is removed", "cat=猫 dog=狗 pig=猪", [], []],
  ["a new order", "pig=猪 dog=狗 brige=乔 cat=猫", [], []],
  ["another list with like words", "hat=帽子 bride=新娘 fog=雾 hog=猪", [], []],
])("what is corrected by %s", (_, after, words, spellings) => {
  expect(correctionsOf(BEFORE, list(after), [])).toEqual({ words, respelt: spellings.map((to) => ["brige", to]) });
});

test("removing a word doesn't make it its neighbour, though they are alike", () => {
  expect(correctionsOf(list("cat=猫 big=大 large=大 dog=狗"), list("cat=猫 large=大 dog=狗"), []).respelt).toEqual([]);
});

test("an old spelling leads to the latest, until it is a word of the list again", () => {
  const earlier = [["brig", "brige"]];
  expect(correctionsOf(BEFORE, list("cat=猫 bridge=乔"), earlier).respelt).toEqual([
    ["brig", "bridge"],
    ["brige", "bridge"],
  ]);
  expect(correctionsOf(BEFORE, [...BEFORE, ...list("brig=双桅船")], earlier).respelt).toEqual([]);
});
