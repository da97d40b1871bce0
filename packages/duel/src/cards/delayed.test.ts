import { expect, test } from "vitest";
import { scene } from "../testing/plain.ts";

test("Indulgence skips the play phase unless the card is ♥", () => {
  const { A, B, game } = scene("soldier, judgement indulgence♠6", "archer", { from: "start", deck: "dodge♦2" });
  expect([game.turn, A.handSize, game.discard]).toEqual([B.seat, 2, "dodge♦2 indulgence♠6"]);
});

test("Supply Shortage skips the draw unless the card is ♣", () => {
  const { A, game } = scene("soldier, judgement supply_shortage", "archer", { from: "start", deck: "slash♠7" });
  expect([game.turn, A.hand, A.judgement]).toEqual([A.seat, "", ""]);
});

test("Indulgence reaches any distance, and Supply Shortage only 1 whatever the weapon", () => {
  const { A, B, C } = scene("soldier, hand indulgence supply_shortage, equipped kylin_bow", "archer", "scout", "rider");
  expect([A.canUse("indulgence", C), A.canUse("supply_shortage", C), A.canUse("supply_shortage", B)]).toEqual([
    true,
    false,
    true,
  ]);
});

test("Lightning is placed on its user, one at a time", () => {
  const { A } = scene("soldier, hand lightning♠1 lightning♥12", "archer");
  A.uses("lightning♠1");
  expect([A.judgement, A.whyNot("lightning")]).toEqual(["lightning♠1", "already_placed"]);
});

test("Lightning strikes on ♠2 for 3 thunder damage, and is discarded", () => {
  const { game } = scene("soldier, judgement lightning♠1", "archer", { from: "start", deck: "ice_sword♠2" });
  expect(game.events("damaged")).toMatchObject([{ amount: 3, element: "thunder", source: undefined }]);
  expect(game.discard).toBe("ice_sword♠2 lightning♠1");
});

test("Lightning misses on ♠1, and passes over the dead and those who have one", () => {
  const { A, D } = scene("soldier, judgement lightning♠1", "archer, judgement lightning♥12", "scout, dead", "rider", {
    from: "start",
    deck: "duel♠1",
  });
  expect([A.hp, D.judgement]).toEqual([4, "lightning♠1"]);
});
