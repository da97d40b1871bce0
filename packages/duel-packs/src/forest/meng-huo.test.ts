import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("huoshou makes him the source, so the user gets no kuanggu", () => {
  const { A, B, C, D, game } = scene("wei_yan 1, hand barbarians", "gan_ning", "meng_huo", "huang_gai");
  A.uses("barbarians");
  expect(game.events("damaged")).toMatchObject([
    { seat: B.seat, source: C.seat },
    { seat: D.seat, source: C.seat },
  ]);
  expect(A.hp).toBe(1);
});

test("if he dies part-way, the rest has no source", () => {
  const { A, B, C, D, game } = scene("lu_meng, hand barbarians", "xiahou_dun", "meng_huo 1", "huang_gai", {
    deck: "slash♣3",
  });
  A.uses("barbarians");
  B.invokes("ganglie");
  expect(C.alive).toBe(false);
  expect(game.events("damaged").at(-1)).toMatchObject({ seat: D.seat, source: undefined });
});

test("zaiqi reveals his lost hp: ♥ heal and go, the rest are his, and nothing is retried", () => {
  const { A, B, game } = scene("meng_huo 1", "sima_yi, hand slash♣3", {
    from: "start",
    deck: "peach♥3 slash♠7 dodge♥2",
  });
  A.invokes("zaiqi");
  expect([A.hp, A.hand, game.discard, B.asked]).toEqual([3, "slash♠7", "peach♥3 dodge♥2", []]);
});

test("zaiqi needs a wound", () => {
  const { A } = scene("meng_huo", "gan_ning", { from: "start" });
  expect(A.asked).toEqual([]);
});
