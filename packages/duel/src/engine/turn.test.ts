import { expect, test } from "vitest";
import { scene } from "../testing/plain.ts";

test("the hand is cut down to hp, in one move of exactly the excess", () => {
  const { A } = scene("archer 2, hand slash♠7 dodge♦2 peach♥3 duel♠1", "soldier");
  A.endsPlay();
  expect(A.awaits("discard").options).toMatchObject([{ cards: { min: 2, max: 2 } }]);
  A.chooses("slash duel");
  expect(A.hand).toBe("dodge♦2 peach♥3");
});

test("the Slash limit starts afresh each turn", () => {
  const { A, B } = scene("soldier, hand slash slash", "archer");
  A.uses("slash", B);
  A.endsPlay();
  B.endsPlay();
  expect(A.canUse("slash", B)).toBe(true);
});

test("turns skip the dead, and a round begins as they pass the first seat", () => {
  const { B, D, game } = scene("soldier, dead", "archer", "scout", "rider", { turn: 3 });
  D.endsPlay();
  expect(game.events("turn_began").at(-1)).toMatchObject({ seat: B.seat, round: 3 });
});

test("the game is drawn when the 50th round ends", () => {
  const { A, B, game } = scene("soldier", "archer", { round: 50 });
  A.endsPlay();
  expect(game.result).toBe(null);
  B.endsPlay();
  expect(game.result).toEqual({ winners: [], reason: "round_limit" });
});

test("an empty deck causes nothing until a card is needed", () => {
  const { A, game } = scene("soldier, hand windfall", "archer", { deck: "slash♠7 slash♠8", restTo: 1 });
  A.uses("windfall");
  expect([game.view().deck, game.events("reshuffled"), game.result]).toEqual([0, [], null]);
});

test("the first death that meets an end condition decides the game", () => {
  const { A, B, game } = scene("soldier 1, chained, hand fire_slash", "archer 1, chained");
  A.uses("fire_slash", B);
  expect([game.result.winners, A.hp]).toEqual([[A.seat], 1]);
});
