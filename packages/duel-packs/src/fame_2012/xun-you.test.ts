import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("qice makes a trick of his whole hand, once, even if it is nullified", () => {
  const { A, B } = scene("xun_you, hand dodge♦2 slash♠7", "gan_ning, hand nullify nullify");
  expect(A.canInvoke("qice", "dodge", { use: "windfall" })).toBe(false);
  A.invokes("qice", "dodge slash", { use: "windfall" });
  B.uses("nullify");
  expect([A.handSize, A.marks.qice]).toEqual([0, 1]);
});

test("the cards that it draws cannot be used for it again", () => {
  const { A } = scene("xun_you, hand dodge", "gan_ning");
  A.invokes("qice", "dodge", { use: "windfall" });
  expect([A.handSize, A.awaits("play").options.some(({ skill }) => skill)]).toEqual([2, false]);
});

test("it is no recast or Nullify, and his hand counts as gone", () => {
  const { A, B } = scene("xun_you, hand dodge", "gan_ning, hand slash");
  expect(A.canInvoke("qice", "dodge", { choice: "recast" })).toBe(false);
  expect(A.canInvoke("qice", "dodge", { use: "nullify" })).toBe(false);
  expect([A, B].map((target) => A.canInvoke("qice", "dodge", { use: "fire_attack" }, target))).toEqual([false, true]);
});

test.each([
  ["cao_cao", "duel"],
  ["zhu_rong", "barbarians"],
])("%s gains every card of it", (hero, use) => {
  const { A, B } = scene("xun_you, hand dodge♦2 slash♠7", hero);
  A.invokes("qice", "dodge slash", { use }, ...(use === "duel" ? [B] : []));
  if (use === "duel") B.invokes("jianxiong");
  expect(B.hand).toBe("dodge♦2 slash♠7");
});

test.each([
  ["", 0],
  [", hand slash♠8", 1],
])("zhiyu costs the source a card only if the hand is one colour%s", (hand, left) => {
  const { A, B, game } = scene("gan_ning, hand slash♠7 dodge", `xun_you${hand}`, { deck: "peach" });
  A.uses("slash", B);
  B.invokes("zhiyu");
  expect([A.handSize, facesOf(game.events("shown")[0].cards)]).toEqual([left, B.hand]);
});

test("with no source he still draws and shows", () => {
  const { A, game } = scene("xun_you, judgement lightning, equipped silver_lion", "gan_ning", {
    from: "start",
    deck: "slash♠7",
  });
  A.invokes("zhiyu");
  expect([A.handSize, game.events("shown").length]).toEqual([3, 1]);
});
