import { handLimit } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("buqu keeps him up at 0 hp and below while his Scars differ", () => {
  const { A, B, game } = scene("gan_ning, hand wine slash♠7", "zhou_tai 1", { deck: "dodge♦2 dodge♦3" });
  A.uses("wine");
  A.uses("slash", B);
  expect([B.hp, B.alive, B.pile("scars"), game.events("dying")]).toEqual([-1, true, "dodge♦2 dodge♦3", []]);
});

test("two Scars of a rank kill him", () => {
  const { A, B } = scene("gan_ning, hand wine slash♠7", "zhou_tai 1", { deck: "dodge♦2 dodge♥2" });
  A.uses("wine");
  A.uses("slash", B);
  expect(B.alive).toBe(false);
});

test("one Peach rescues him from any depth, by the Scar of his choice", () => {
  const { A } = scene("zhou_tai 1, hand peach♥3, judgement lightning", "gan_ning", {
    from: "start",
    deck: "slash♠7 dodge♦2 dodge♦3 dodge♥2",
  });
  A.uses("peach");
  A.chooses("dodge♥2");
  expect([A.hp, A.alive, A.pile("scars")]).toEqual([-1, true, "dodge♦2 dodge♦3"]);
});

test("with no hp he takes a turn, keeps no cards, and heals by a Peach but not by Wine", () => {
  const { A, B } = scene("gan_ning, hand slash♠7", "zhou_tai 1, hand peach♥3 wine♠3");
  A.uses("slash", B);
  A.endsPlay();
  expect(handLimit(B.player)).toBe(0);
  B.uses("wine♠3");
  expect(B.hp).toBe(0);
  B.uses("peach♥3");
  expect([B.hp, B.pile("scars")]).toEqual([1, ""]);
});

test("if he loses it with no hp, he dies with no killer", () => {
  const { A, B, C, game } = scene(
    "zhou_tai 1, hand duel♠1 slash♠7",
    "cai_wenji 1",
    "lu_meng, hand slash♠9",
    "huang_gai",
  );
  A.uses("duel", C);
  C.plays("slash");
  A.declines("respond");
  A.uses("slash♠7", B);
  expect(game.events("died").map(({ seat, killer }) => [seat, killer])).toEqual([
    [1, 0],
    [0, undefined],
  ]);
});
