import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("mashu adds to an attack horse", () => {
  const { A, C } = scene("ma_chao, hand snatch, equipped chitu", "gan_ning", "lu_meng, equipped dilu", "huang_gai");
  expect(A.canUse("snatch", C)).toBe(true);
});

test("after a black card for tieqi the target can dodge", () => {
  const { A, B } = scene("ma_chao, hand slash", "gan_ning, hand dodge", { deck: "slash♣3" });
  A.uses("slash", B);
  A.invokes("tieqi");
  B.uses("dodge");
  expect(B.hp).toBe(4);
});

test("tieqi works outside his turn", () => {
  const { A, B } = scene("lu_meng, hand borrowed_sword dodge", "ma_chao, hand slash, equipped axe", {
    deck: "peach♥3",
  });
  A.uses("borrowed_sword", A);
  B.uses("slash");
  B.invokes("tieqi");
  expect(A.hp).toBe(3);
  expect(A.asked).not.toContain("respond");
});
