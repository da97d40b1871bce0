import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("guose makes an Indulgence of a ♦ card", () => {
  const { A, B, C, game } = scene("da_qiao, hand peach♥3, equipped axe", "gan_ning", "lu_xun", "huang_gai");
  expect([A.canInvoke("guose", "peach", B), A.canInvoke("guose", "axe", C)]).toEqual([false, false]);
  A.invokes("guose", "axe", B);
  expect(game.view().seats[B.seat].judgementAs).toEqual(["indulgence"]);
});

test("liuli comes before tieqi and her armour, which then meet the new target", () => {
  const { A, B, C } = scene(
    "ma_chao, hand slash♠7",
    "da_qiao, hand dodge, equipped renwang_shield",
    "gan_ning, hand dodge",
    "huang_gai",
    { deck: "peach♥3" },
  );
  A.uses("slash", B);
  B.invokes("liuli", "dodge", C);
  expect(A.awaits("tieqi").about.target).toBe(C.seat);
  A.invokes("tieqi");
  expect(C.hp).toBe(3);
});

test("liuli can't choose an existing target or an Empty City", () => {
  const { A, B, C } = scene(
    "lu_meng, hand slash, equipped halberd",
    "da_qiao, hand dodge, equipped chitu",
    "gan_ning",
    "zhuge_liang",
  );
  A.uses("slash", B, C);
  expect(B.asked).not.toContain("liuli");
});

test("the holder of a Borrowed Sword whose Slash is deflected keeps the weapon", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand borrowed_sword",
    "gan_ning, hand slash, equipped axe",
    "da_qiao, hand dodge",
    "huang_gai",
  );
  A.uses("borrowed_sword", C);
  B.uses("slash");
  C.invokes("liuli", "dodge", D);
  expect([B.equipped, D.hp]).toEqual(["axe♦5", 3]);
});
