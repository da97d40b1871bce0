import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("jushou draws three, and costs his next turn", () => {
  const { A, B, game } = scene("cao_ren", "gan_ning");
  A.endsPlay();
  A.invokes("jushou");
  expect([A.handSize, A.faceDown]).toEqual([3, true]);
  B.endsPlay();
  expect([game.turn, A.handSize, A.faceDown]).toEqual([B.seat, 3, false]);
});

test("if he is face down already, it turns him face up", () => {
  const { A, B, game } = scene("cao_ren", "gan_ning", { before: (duel) => (duel.at(0).faceDown = true) });
  A.endsPlay();
  A.invokes("jushou");
  B.endsPlay();
  expect([game.turn, A.handSize]).toEqual([A.seat, 5]);
});
