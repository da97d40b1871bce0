import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("a won xianzhen ignores distance, armour and the limit for that player alone", () => {
  const { A, B, C } = scene(
    "gao_shun, hand slash♦13 slash♠7 slash♠8 slash♠9",
    "gan_ning",
    "lu_meng, hand dodge♦2, equipped renwang_shield dilu",
    "huang_gai",
  );
  A.invokes("xianzhen", C);
  A.chooses("slash♦13");
  A.uses("slash", C);
  expect(A.canUse("slash", B)).toBe(false);
  A.uses("slash", C);
  expect(C.hp).toBe(2);
});

test("the armour is off against everyone, until the turn ends", () => {
  const { A, B, C } = scene(
    "gao_shun, hand slash♦13 borrowed_sword",
    "gan_ning, hand slash♠7 slash♠8, equipped axe",
    "lu_meng, hand dodge♦2, equipped renwang_shield",
    "huang_gai",
  );
  A.invokes("xianzhen", C);
  A.chooses("slash♦13");
  A.uses("borrowed_sword", { with: B }, C);
  B.uses("slash♠7");
  A.endsPlay();
  B.uses("slash♠8", C);
  expect(C.hp).toBe(3);
});

test("after a tie he can play a Slash but not use one", () => {
  const { A, B } = scene("gao_shun, hand dodge♦7 slash♠8 duel", "gan_ning, hand dodge♦7 slash♠9");
  A.invokes("xianzhen", B);
  A.chooses("dodge");
  B.chooses("dodge");
  expect(A.whyNot("slash")).toBe("forbidden");
  A.uses("duel", B);
  B.plays("slash");
  A.plays("slash");
  expect(hps(A, B)).toEqual([4, 3]);
});

test("his Wine is a Slash of its own colour", () => {
  const { A, B, game } = scene("gao_shun, hand wine♠3 wine♦9, equipped crossbow", "yu_jin");
  A.uses("wine♠3", B);
  A.uses("wine♦9", B);
  expect([B.hp, game.events("used")[0].card]).toEqual([3, "slash"]);
});

test("it cannot rescue him", () => {
  const { A, B } = scene("gan_ning, hand duel", "gao_shun 1, hand wine");
  A.uses("duel", B);
  expect(B.awaits("rescue").options).toHaveLength(1);
});
