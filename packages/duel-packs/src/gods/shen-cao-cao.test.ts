import { distance } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { godScene } from "./testing/god-scene.ts";

test("guixin takes a card from each who has one, from any zone, and turns him over", () => {
  const { A, B, D } = godScene(
    "gan_ning, hand duel dodge♦2",
    "shen_cao_cao",
    "lu_meng, judgement lightning",
    "huang_gai, hand wine, equipped axe",
  );
  A.uses("duel", B);
  B.invokes("guixin");
  B.chooses("axe");
  expect([B.hand, B.faceDown, D.handSize]).toEqual(["dodge♦2 lightning♠1 axe♦5", true, 1]);
});

test("it comes for each point, even if nobody has a card, so twice leaves him face up", () => {
  const { A, B } = godScene("gan_ning, hand wine slash, equipped axe", "shen_cao_cao");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("guixin");
  B.invokes("guixin");
  expect([B.hand, B.faceDown]).toEqual(["axe♦5", false]);
});

test("feiying adds to a defence horse, one way", () => {
  const { A, B, game } = godScene("gan_ning", "shen_cao_cao, equipped dilu");
  expect([distance(game.settled(), A.player, B.player), distance(game.settled(), B.player, A.player)]).toEqual([3, 1]);
});
