import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("shuangxiong keeps the judgement card, and makes any number of Duels of the other colour", () => {
  const { A, B } = scene("yan_liang_wen_chou, hand dodge peach", "gan_ning", { from: "start", deck: "slash♠7" });
  A.invokes("shuangxiong");
  expect(A.canInvoke("shuangxiong", "slash", B)).toBe(false);
  A.invokes("shuangxiong", "dodge", B);
  A.invokes("shuangxiong", "peach", B);
  expect([A.hand, B.hp]).toEqual(["slash♠7", 2]);
});

test("the colour is that of the card after retrial", () => {
  const { A, B } = scene("yan_liang_wen_chou, hand duel♣1", "sima_yi, hand peach♥3", {
    from: "start",
    deck: "slash♠7",
  });
  A.invokes("shuangxiong");
  B.invokes("guicai", "peach");
  expect([A.hand, A.canInvoke("shuangxiong", "duel", B)]).toEqual(["duel♣1 peach♥3", true]);
});

test("without the judgement there is no conversion", () => {
  const { A, B } = scene("yan_liang_wen_chou, hand dodge slash", "gan_ning");
  expect(["dodge", "slash"].map((card) => A.canInvoke("shuangxiong", card, B))).toEqual([false, false]);
});
