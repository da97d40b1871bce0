import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("luanji takes two cards of one suit, as often as he likes", () => {
  const { A, B } = scene("yuan_shao, hand slash♠7 slash♠8 slash♣3 slash♣4", "gan_ning");
  expect(A.canInvoke("luanji", "slash♠7 slash♣3")).toBe(false);
  A.invokes("luanji", "slash♠7 slash♠8");
  A.invokes("luanji", "slash♣3 slash♣4");
  expect(B.hp).toBe(2);
});

test("xueyi adds 2 to his hand limit for each other living Qun hero", () => {
  const { A } = scene(
    "lord yuan_shao 1, hand slash slash slash slash",
    "rebel lu_bu",
    "rebel pang_de, dead",
    "loyalist huang_gai",
    "renegade xu_chu",
  );
  A.endsPlay();
  expect(A.awaits("discard").about.count).toBe(1);
});

test("luanji can be nullified, and Vine Armour stops it", () => {
  const { A, B, C, D } = scene(
    "yuan_shao, hand slash♠7 slash♠8",
    "gan_ning, hand nullify",
    "lu_meng, equipped vine_armor",
    "huang_gai",
  );
  A.invokes("luanji", "slash♠7 slash♠8");
  B.uses("nullify");
  expect([B.hp, C.hp, D.hp]).toEqual([4, 4, 3]);
});
