import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("36. the first victim's Vine Armour raises the spread", () => {
  const { A, B, game } = scene("lu_meng, chained, hand fire_slash♥4", "gan_ning, chained, equipped vine_armor♠2");
  A.uses("fire_slash", B);
  expect(game.events("damaged")).toMatchObject([
    { seat: B.seat, hp: 2 },
    { seat: A.seat, hp: 2 },
  ]);
  expect([A.chained, B.chained]).toEqual([false, false]);
});

test("37. a later victim's armour changes only their own damage", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand wine♠3 fire_slash♥4",
    "gan_ning, chained",
    "zhang_fei, chained, equipped silver_lion♣1",
    "huang_gai, chained",
  );
  A.uses("wine");
  A.uses("fire_slash", B);
  expect(hps(B, C, D)).toEqual([2, 3, 2]);
});

test("38. an ignored armour adds nothing to the spread", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand wine♠3 fire_slash♥4, equipped qinggang_sword♠6",
    "gan_ning, chained, equipped vine_armor♠2",
    "zhang_fei, chained",
    "huang_gai, chained, equipped vine_armor♣2",
  );
  A.uses("wine");
  A.uses("fire_slash", B);
  expect(hps(B, C, D)).toEqual([2, 2, 1]);
});

test("39. the spread outlives the first victim, and bonuses apply once", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand thunder_slash♠4, equipped guding_blade♠1",
    "gan_ning 1, chained",
    "zhang_fei, chained",
    "huang_gai, chained",
    { deck: "dodge♦2" },
  );
  A.uses("thunder_slash", B);
  expect([B.alive, C.hand]).toEqual([false, "dodge♦2"]);
  expect(hps(C, D)).toEqual([2, 2]);
  expect([C.chained, D.chained]).toEqual([false, false]);
});

test("40. normal damage ignores chains", () => {
  const { A, B } = scene("lu_meng, chained, hand slash♠7", "gan_ning, chained");
  A.uses("slash", B);
  expect(hps(A, B)).toEqual([4, 3]);
  expect([A.chained, B.chained]).toEqual([true, true]);
});
