import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("lihuo burns two, and costs one hp afterwards", () => {
  const { A, B, D } = scene("cheng_pu, hand slash", "gan_ning, equipped vine_armor", "lu_meng", "huang_gai");
  A.invokes("lihuo", "slash", B, D);
  expect(hps(A, B, D)).toEqual([3, 2, 3]);
});

test("it costs nothing if it is dodged", () => {
  const { A, B } = scene("cheng_pu, hand slash", "gan_ning, hand dodge");
  A.invokes("lihuo", "slash", B);
  B.uses("dodge");
  expect(A.hp).toBe(4);
});

test("a real Fire Slash and the Fan's have the extra target for free, and a plain Slash has none", () => {
  const { A, B, C, D } = scene(
    "cheng_pu, hand fire_slash slash, equipped crossbow",
    "gan_ning",
    "lu_meng",
    "huang_gai",
  );
  expect([A.canUse("slash", B, D), A.canUse("fire_slash", B, C)]).toEqual([false, false]);
  A.uses("fire_slash", B, D);
  expect(hps(A, B, D)).toEqual([4, 3, 3]);

  const fan = scene("cheng_pu, hand slash, equipped fan", "gan_ning", "lu_meng", "huang_gai");
  fan.A.invokes("fan", "slash", fan.B, fan.C);
  expect(hps(fan.A, fan.B, fan.C)).toEqual([4, 3, 3]);
});

test("chunlao rescues him again and again with an empty hand", () => {
  const { A, B } = scene("cheng_pu 2, hand slash♠7 thunder_slash♠4", "xu_chu, hand wine slash♦6");
  A.endsPlay();
  A.invokes("chunlao", "slash thunder_slash");
  B.invokes("luoyi");
  B.uses("wine");
  B.uses("slash♦6", A);
  A.invokes("chunlao", "slash");
  A.invokes("chunlao", "thunder_slash");
  expect([A.hp, A.pile("brew")]).toEqual([1, ""]);
});

test("it works on another player, even Gao Shun", () => {
  const { A, B, C } = scene("cheng_pu, hand slash♠7", "gan_ning, hand duel", "gao_shun 1", "huang_gai");
  A.endsPlay();
  A.invokes("chunlao", "slash");
  B.uses("duel", C);
  A.invokes("chunlao", "slash");
  expect([C.hp, C.marks.drunk]).toEqual([1, undefined]);
});

test("he is asked with any hand card, but not while he has a Brew", () => {
  const asked = (before) => {
    const { A } = scene("cheng_pu, hand dodge", "gan_ning", { before });
    A.endsPlay();
    return A.asked;
  };
  expect(asked()).toEqual(["chunlao"]);
  expect(asked((duel) => Object.assign(duel.at(0), { piles: { brew: duel.deck.splice(-1) } }))).toEqual([]);
});
