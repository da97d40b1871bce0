import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("tianxiang passes the damage on, and its new victim draws for their lost hp", () => {
  const { A, B, C } = scene("gan_ning, hand slash", "xiao_qiao, hand dodge♥2", "lu_meng 3", "huang_gai");
  A.uses("slash", B);
  B.invokes("tianxiang", "dodge♥2", C);
  expect([...hps(B, C), C.handSize]).toEqual([3, 2, 2]);
});

test("her armour doesn't change the amount and she stays chained, and the source may be chosen", () => {
  const { A, B } = scene("gan_ning, hand fire_slash", "xiao_qiao, chained, hand slash♠7, equipped vine_armor");
  A.uses("fire_slash", B);
  B.invokes("tianxiang", "slash♠7", A);
  expect([...hps(A, B), B.chained]).toEqual([3, 3, true]);
});

test("the source is still the killer", () => {
  const { A, B, C, game } = scene("gan_ning, hand slash", "xiao_qiao, hand dodge♥2", "lu_meng 1", "huang_gai");
  A.uses("slash", B);
  B.invokes("tianxiang", "dodge♥2", C);
  expect(game.events("died")).toMatchObject([{ seat: C.seat, killer: A.seat }]);
});

test("what she passes on is not direct, and spreads from its new victim", () => {
  const { A, B, C, D } = scene(
    "gan_ning, hand fire_slash, equipped guding_blade",
    "xiao_qiao, hand dodge♥2",
    "lu_meng, chained",
    "huang_gai, chained",
  );
  A.uses("fire_slash", B);
  B.invokes("tianxiang", "dodge♥2", C);
  expect(hps(B, C, D)).toEqual([3, 3, 3]);
});

test("spread damage that she passes on leaves her chained, and goes on to the next", () => {
  const { A, B, C, D } = scene(
    "gan_ning, hand fire_slash",
    "lu_meng, chained",
    "xiao_qiao, chained, hand dodge♥2",
    "huang_gai, chained",
  );
  A.uses("fire_slash", B);
  C.invokes("tianxiang", "dodge♥2", A);
  expect([...hps(A, B, C, D), C.chained]).toEqual([3, 3, 3, 3, true]);
});

test("she is asked with any hand card, and never for a loss of hp", () => {
  const hurt = scene("gan_ning, hand slash", "xiao_qiao, hand wine♣3");
  hurt.A.uses("slash", hurt.B);
  expect(hurt.B.asked).toContain("tianxiang");
  const { A, B } = scene("jia_xu", "xiao_qiao, hand dodge♥2");
  A.invokes("luanwu");
  expect([B.hp, B.asked.includes("tianxiang")]).toEqual([2, false]);
});

test("hongyan keeps Lightning from her, even after a retrial", () => {
  const { A, B } = scene("xiao_qiao, judgement lightning", "sima_yi, hand slash♠8", { from: "start", deck: "slash♠7" });
  B.invokes("guicai", "slash♠8");
  expect([A.hp, B.judgement]).toEqual([3, "lightning♠1"]);
});

test("her ♠ Slash passes a Renwang Shield", () => {
  const { A, B } = scene("xiao_qiao, hand slash♠7", "gan_ning, equipped renwang_shield");
  A.uses("slash", B);
  expect(B.hp).toBe(3);
});

test("a ♠ that she shows to a Fire Attack is a ♥", () => {
  const { A, B } = scene("gan_ning, hand fire_attack♦12 dodge♥2", "xiao_qiao, hand slash♠7");
  A.uses("fire_attack", B);
  A.chooses("dodge♥2");
  expect(B.hp).toBe(2);
});
