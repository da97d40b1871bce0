import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("a scene lays out piles and marks, with cards that are nowhere else", () => {
  const { A, game } = scene("deng_ai, pile field slash♠7 dodge♦2, mark fame 2, mark luck", "zhang_fei");
  expect([A.pile("field"), A.marks]).toEqual(["slash♠7 dodge♦2", { fame: 2, luck: 1 }]);
  expect(game.settled().deck.filter((card) => A.player.piles.field.includes(card))).toEqual([]);
});

test("a scene names the word that it can't read, and the skill that is never offered", () => {
  expect(() => scene("deng_ai, hands slash", "zhang_fei")).toThrow(/can't read "hands".*try hand, equipped/);
  expect(() => scene("guan_yu", "zhang_fei").A.invokes("wusheng")).toThrow("A never got the skill wusheng");
});
