import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("jueqing turns her damage into hp loss, which armour, chains and skills ignore", () => {
  const { A, B, C } = scene(
    "zhang_chunhua, hand wine fire_slash",
    "guo_jia, chained, equipped vine_armor",
    "gan_ning, chained",
    "lu_meng",
  );
  A.uses("wine");
  A.uses("fire_slash", B);
  expect([B.hp, C.hp, B.chained, B.asked]).toEqual([1, 4, true, []]);
});

test("she is no killer, for a reward or for huilei", () => {
  const { A, B } = scene(
    "lord zhang_chunhua, hand slash dodge",
    "rebel ma_su 1",
    "renegade gan_ning",
    "loyalist lu_meng",
    { mode: "identity" },
  );
  A.uses("slash", B);
  expect([B.alive, A.handSize]).toEqual([false, 1]);
});

test("under huoshou her Barbarians deal real damage", () => {
  const { A, game } = scene("zhang_chunhua, hand barbarians", "meng_huo", "gan_ning", "lu_meng");
  A.uses("barbarians");
  expect(game.events("damaged").map(({ source }) => source)).toEqual([1, 1]);
});

test("shangshi refills her hand after she loses hp, and after she loses a card", () => {
  const { A, B } = scene("zhang_fei, hand slash slash", "zhang_chunhua", { deck: "dodge peach" });
  A.uses("slash", B);
  B.invokes("shangshi");
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("shangshi");
  expect([B.hp, B.hand]).toEqual([2, "peach♥3"]);
});

test("shangshi waits until she has been rescued", () => {
  const { A, B } = scene("gan_ning, hand slash", "zhang_chunhua 1, hand peach");
  A.uses("slash", B);
  B.uses("peach");
  B.invokes("shangshi");
  expect([B.handSize, B.asked]).toEqual([2, ["respond", "rescue", "shangshi"]]);
});

test("she keeps what she draws after her discard", () => {
  const { A, game } = scene("zhang_chunhua 1, hand dodge dodge dodge", "gan_ning");
  A.endsPlay();
  A.chooses("dodge dodge");
  A.invokes("shangshi");
  expect([A.handSize, game.turn]).toEqual([2, 1]);
});
