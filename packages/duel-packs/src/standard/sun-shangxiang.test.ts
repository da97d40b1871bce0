import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("jieyin heals her and a wounded man", () => {
  const { A, B, C, D } = scene("sun_shangxiang 2, hand slash dodge", "gan_ning", "zhen_ji 1", "huang_gai 2");
  expect([B, C, D].map((target) => A.canInvoke("jieyin", "slash dodge", target))).toEqual([false, false, true]);
  A.invokes("jieyin", "slash dodge", D);
  expect(hps(A, D)).toEqual([3, 3]);
});

test("she need not be wounded", () => {
  const { A, B } = scene("sun_shangxiang, hand slash dodge", "gan_ning 1");
  A.invokes("jieyin", "slash dodge", B);
  expect(hps(A, B)).toEqual([3, 2]);
});

test("xiaoji draws for replaced equipment, and then Silver Lion heals", () => {
  const { A, game } = scene("sun_shangxiang 1, hand vine_armor, equipped silver_lion", "gan_ning");
  A.uses("vine_armor");
  A.awaits("xiaoji");
  expect(game.session.duel.at(A.seat).hp).toBe(1);
  A.invokes("xiaoji");
  expect([A.handSize, A.hp]).toEqual([2, 2]);
});

test("an equipment card lost from the hand does not count", () => {
  const { A, B } = scene("lu_meng, hand dismantle", "sun_shangxiang, hand axe");
  A.uses("dismantle", B);
  expect(B.asked).not.toContain("xiaoji");
});
