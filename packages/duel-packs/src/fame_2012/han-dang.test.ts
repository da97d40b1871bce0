import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("gongqi gives range, but no distance, and no discard for a basic card", () => {
  const { A, C } = scene("han_dang, hand dodge slash snatch", "gan_ning", "lu_meng, hand peach", "huang_gai");
  A.invokes("gongqi", "dodge");
  expect([A.canUse("slash", C), A.canUse("snatch", C), A.asked]).toEqual([true, false, []]);
});

test("an equipment card from the hand also discards another's card", () => {
  const { A, B } = scene("han_dang, hand axe", "gan_ning, equipped dilu");
  A.invokes("gongqi", "axe");
  A.invokes("gongqi", "dilu");
  expect(B.equipped).toBe("");
});

test("jiefan asks those in range who might have a weapon, himself too, once a game", () => {
  const { A, B, C, D } = scene("han_dang, hand dodge", "gan_ning", "lu_meng", "huang_gai, equipped axe");
  A.invokes("jiefan", B);
  D.chooses("axe");
  expect([B.handSize, A.asked, C.asked, D.equipped]).toEqual([2, ["jiefan"], [], ""]);
  for (const player of [A, B, C, D]) player.endsPlay();
  expect(A.canInvoke("jiefan", A)).toBe(false);
});

test("he may choose himself, and one out of range gives nothing", () => {
  const { A } = scene("han_dang", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("jiefan", A);
  expect(A.handSize).toBe(2);
});
