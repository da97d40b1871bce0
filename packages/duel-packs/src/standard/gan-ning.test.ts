import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("qixi makes Dismantles of black cards, which can be nullified, and Silver Lion heals as he pays", () => {
  const { A, B } = scene("gan_ning 2, hand slash♠7 dodge, equipped silver_lion", "lu_meng, hand nullify, equipped axe");
  expect(A.canInvoke("qixi", "dodge", B)).toBe(false);
  A.invokes("qixi", "silver_lion", B);
  B.uses("nullify");
  expect([A.hp, B.equipped]).toEqual([3, "axe♦5"]);
  A.invokes("qixi", "slash", B);
  expect(B.equipped).toBe("");
});
