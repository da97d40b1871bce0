import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("longdan makes a Dodge of any Slash", () => {
  const { A, B } = scene("lu_meng, hand slash", "zhao_yun, hand thunder_slash");
  A.uses("slash", B);
  B.invokes("longdan", "thunder_slash");
  expect(B.hp).toBe(4);
});

test("a Dodge becomes a red Slash, which is counted", () => {
  const { A, B } = scene("zhao_yun, hand dodge slash", "gan_ning, equipped renwang_shield");
  A.invokes("longdan", "dodge", B);
  expect([B.hp, A.whyNot("slash")]).toEqual([3, "limit_reached"]);
});
