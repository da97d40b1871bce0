import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("jijiu rescues anyone with red cards, as often as he has them", () => {
  const { A, B, C } = scene(
    "lu_meng, hand wine slash",
    "gan_ning 1",
    "hua_tuo, hand dodge, equipped chitu",
    "huang_gai",
  );
  A.uses("wine");
  A.uses("slash", B);
  C.invokes("jijiu", "dodge");
  C.invokes("jijiu", "chitu");
  expect(B.hp).toBe(1);
});

test("it is no use against his own Lightning", () => {
  const { A } = scene("hua_tuo, hand dodge, judgement lightning", "gan_ning", { from: "start", deck: "slash♠9" });
  expect([A.offered, A.alive]).toEqual([[], false]);
});

test("qingnang heals any wounded player, once", () => {
  const { A, B } = scene("hua_tuo 1, hand slash dodge", "gan_ning");
  expect(A.canInvoke("qingnang", "slash", B)).toBe(false);
  A.invokes("qingnang", "slash", A);
  expect([A.hp, A.canInvoke("qingnang", "dodge", A)]).toEqual([2, false]);
});
