import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("paoxiao lifts the Slash limit, but not the range", () => {
  const { A, B, C } = scene("zhang_fei, hand slash slash slash", "gan_ning", "lu_meng", "huang_gai");
  A.uses("slash", B);
  A.uses("slash", B);
  expect([B.hp, A.canUse("slash", C)]).toEqual([2, false]);
});
