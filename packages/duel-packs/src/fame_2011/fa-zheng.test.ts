import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("enyuan takes a card or an hp for each point of damage", () => {
  const { A, B } = scene("gan_ning, hand wine slash dodge♦2", "fa_zheng");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("enyuan");
  A.chooses("dodge");
  B.invokes("enyuan");
  expect([A.hp, B.hand]).toEqual([3, "dodge♦2"]);
});

test("enyuan thanks for two cards at once, and not for two gifts of one", () => {
  const { A, B } = scene("liu_bei, hand dodge dodge slash slash", "fa_zheng");
  A.invokes("rende", "dodge", B);
  A.invokes("rende", "dodge", B);
  expect(B.asked).toEqual([]);
  A.invokes("rende", "slash slash", B);
  B.invokes("enyuan");
  expect(A.handSize).toBe(1);
});

test("a Slash for xuanhuo, even on him, keeps the cards", () => {
  const { A, B } = scene("fa_zheng", "gan_ning", { from: "start", deck: "slash dodge" });
  A.invokes("xuanhuo", B);
  B.uses("slash");
  expect([A.hp, A.handSize, B.handSize, B.marks.slash]).toEqual([2, 0, 1, undefined]);
});

test("without the Slash he picks two cards, takes them in one move, and may repay", () => {
  const { A, B, game } = scene("fa_zheng", "gan_ning, equipped axe", { from: "start", deck: "dodge♦2 dodge♦3" });
  A.invokes("xuanhuo", B);
  A.chooses("hand");
  expect(game.view(A).seats[0].hand).toEqual([]);
  A.chooses("axe");
  A.invokes("enyuan");
  expect([A.handSize, B.handSize, B.equipped]).toEqual([2, 2, ""]);
});

test("with nobody to name he takes two different cards at once", () => {
  const { A, B } = scene("fa_zheng, equipped dilu", "gan_ning", { from: "start", deck: "slash♠7 slash♠8" });
  A.invokes("xuanhuo", B);
  expect([A.hand.split(" ").sort(), B.asked]).toEqual([["slash♠7", "slash♠8"], []]);
});

test("the Slash for xuanhuo can come by jijiang", () => {
  const { A, B, C } = scene("lord liu_bei", "loyalist fa_zheng", "rebel guan_yu, hand slash", "renegade gan_ning", {
    mode: "identity",
    from: "start",
    turn: 1,
  });
  B.invokes("xuanhuo", A);
  B.chooses(B);
  A.invokes("jijiang");
  C.plays("slash");
  expect([A.handSize, B.hp]).toEqual([2, 2]);
});
