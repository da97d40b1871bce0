import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("wusheng plays a red equipped card, though his hand is empty", () => {
  const { A, B } = scene("lu_meng, hand barbarians", "guan_yu, equipped chitu");
  A.uses("barbarians");
  B.invokes("wusheng", "chitu");
  expect(B.hp).toBe(4);
});

test("an equipped Crossbow can't be made into a second Slash", () => {
  const { A, B } = scene("guan_yu, hand slash dodge duel♠1, equipped crossbow♦1", "gan_ning");
  A.uses("slash", B);
  expect(["crossbow", "dodge", "duel"].map((card) => A.canInvoke("wusheng", card, B))).toEqual([false, true, false]);
});

test("a Fire Slash becomes a plain one", () => {
  const { A, B } = scene("guan_yu, hand fire_slash", "gan_ning, equipped vine_armor");
  expect(A.canUse("fire_slash", B)).toBe(true);
  A.invokes("wusheng", "fire_slash", B);
  expect(B.hp).toBe(4);
});
