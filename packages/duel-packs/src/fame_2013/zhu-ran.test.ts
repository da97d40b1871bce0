import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("danshou costs one more each time: a discard, a gift, a damage, and a draw for both", () => {
  const { A, B } = scene(`zhu_ran, hand ${"dodge ".repeat(10)}`.trim(), "gan_ning, hand peach♥3 slash, equipped axe");
  A.invokes("danshou", "dodge", B);
  A.chooses("axe");
  expect(A.canInvoke("danshou", "dodge", B)).toBe(false);
  A.invokes("danshou", "dodge dodge", B);
  B.chooses("peach");
  A.invokes("danshou", "dodge dodge dodge", B);
  A.invokes("danshou", "dodge dodge dodge dodge", B);
  expect([B.equipped, B.hp, B.handSize, A.handSize]).toEqual(["", 3, 3, 3]);
  expect(A.hand).toMatch(/^peach♥3/);
});

test("range is measured without the cost, and X rises against a player with no cards", () => {
  const { A, C } = scene("zhu_ran, hand dodge dodge dodge, equipped axe", "gan_ning", "lu_meng", "huang_gai");
  expect(A.canInvoke("danshou", "axe", C)).toBe(false);
  A.invokes("danshou", "dodge", C);
  expect([A.canInvoke("danshou", "dodge axe", C), A.canInvoke("danshou", "dodge dodge", C)]).toEqual([false, true]);
});
