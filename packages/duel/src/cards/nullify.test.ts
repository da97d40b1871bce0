import { expect, test } from "vitest";
import { scene } from "../testing/plain.ts";

test("everyone with a hand card is asked at once, the user too", () => {
  const { A, B, D, game } = scene("soldier, hand windfall slash", "archer, hand dodge", "scout", "rider, hand nullify");
  A.uses("windfall");
  expect(game.session.waiting).toEqual([A.seat, B.seat, D.seat]);
});

test("the first Nullify closes the window, and opens one for all against itself", () => {
  const { A, B, C, game } = scene("soldier, hand windfall", "archer, hand nullify", "scout, hand nullify", "rider");
  A.uses("windfall");
  game.session.answer(C.seat, { option: "0", cards: game.session.duel.at(C.seat).hand });
  expect(B.awaits("nullify").about).toMatchObject({ card: "windfall", target: A.seat, count: 1, by: C.seat });
  expect(A.hand).toBe("");
});

test("three Nullifies cancel", () => {
  const { A, B } = scene("soldier, hand duel nullify", "archer, hand nullify nullify");
  A.uses("duel", B);
  B.uses("nullify");
  A.uses("nullify");
  B.uses("nullify");
  expect(B.hp).toBe(4);
});

test("after two Nullifies the first window does not reopen", () => {
  const { A, B } = scene("soldier, hand duel nullify", "archer, hand nullify nullify");
  A.uses("duel", B);
  B.uses("nullify");
  A.uses("nullify");
  expect(B.asked).toEqual(["nullify", "nullify", "nullify", "respond"]);
  expect(B.hp).toBe(3);
});

test("basic cards and equipment open no window", () => {
  const { A, B } = scene("soldier 3, hand peach wine axe", "archer, hand nullify");
  A.uses("peach");
  A.uses("wine");
  A.uses("axe");
  expect(B.asked).toEqual([]);
});
