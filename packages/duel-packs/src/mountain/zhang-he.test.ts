import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

const start = { from: "start" };

/** He lets the earlier phases be, and pays for this one. */
function skips(actor, phase, card) {
  while (actor.awaits("qiaobian").about.ask !== phase) actor.declines("qiaobian");
  actor.invokes("qiaobian", card);
}

test("skipping the judgement phase leaves his delayed tricks in place", () => {
  const { A } = scene("zhang_he, hand dodge♦2, judgement indulgence♠6", "gan_ning", start);
  skips(A, "judgement", "dodge♦2");
  expect([A.awaits("play").kind, A.judgement, A.handSize]).toEqual(["play", "indulgence♠6", 2]);
});

test("for the draw phase he takes a hand card from each of two", () => {
  const { A, B, C } = scene(
    "zhang_he, hand dodge♦2",
    "gan_ning, hand slash♠7",
    "lu_meng, hand peach♥3",
    "huang_gai",
    start,
  );
  skips(A, "draw", "dodge♦2");
  A.chooses(C, B);
  expect(A.hand).toBe("slash♠7 peach♥3");
});

test("for the play phase he moves equipment into an empty slot, his own too", () => {
  const { A, B, D } = scene(
    "zhang_he, hand dodge♦2",
    "gan_ning, equipped axe",
    "lu_meng, equipped fan",
    "huang_gai",
    start,
  );
  skips(A, "play", "dodge♦2");
  A.chooses("axe");
  expect(A.awaits("qiaobian").options[0].targets.from).toEqual([A.seat, D.seat]);
  A.chooses(A);
  expect([A.equipped, B.equipped]).toEqual(["axe♦5", ""]);
});

test("or a delayed trick, to a player whom it could target and who hasn't one", () => {
  const { A, E } = scene(
    "lord zhang_he, hand dodge♦2 dodge♦3, judgement indulgence♠6",
    "rebel lu_xun",
    "rebel jia_xu",
    "loyalist huang_gai, judgement indulgence♣6",
    "renegade xu_chu",
    start,
  );
  skips(A, "judgement", "dodge♦2");
  skips(A, "play", "dodge♦3");
  A.chooses("indulgence♠6");
  expect([A.judgement, E.judgement]).toEqual(["", "indulgence♠6"]);
});

test("he can skip the discard phase", () => {
  const { A } = scene("zhang_he 1, hand dodge♦2 dodge♦3 dodge♦4 dodge♦5", "gan_ning");
  A.endsPlay();
  skips(A, "discard", "dodge♦2");
  expect(A.handSize).toBe(3);
});

test("a phase that Indulgence has taken is not offered", () => {
  const { A, game } = scene("zhang_he, hand dodge♦2, judgement indulgence", "gan_ning", { ...start, deck: "slash♠7" });
  const asks = game.promptsOf(A.seat).flatMap(({ about }) => about?.ask ?? []);
  expect(asks).toEqual(["judgement", "draw", "discard"]);
});
