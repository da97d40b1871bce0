import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("yingzi adds to the draw, also in the first turn", () => {
  const { A } = scene("zhou_yu", "gan_ning", { from: "start", round: 1 });
  A.invokes("yingzi");
  expect(A.handSize).toBe(2);
});

test("a right guess at fanjian keeps the card with no damage", () => {
  const { A, B, game } = scene("zhou_yu, hand slash♠7", "gan_ning");
  A.invokes("fanjian", B);
  B.chooses({ choice: "spade" });
  expect([B.hp, B.hand]).toEqual([4, "slash♠7"]);
  expect(facesOf(game.events("moved").find(({ reason }) => reason === "gain").cards)).toBe("slash♠7");
});

test("after a wrong guess the card comes first, so it can rescue", () => {
  const { A, C } = scene("zhou_yu, hand peach♥3", "gan_ning", "lu_meng 1", "huang_gai");
  A.invokes("fanjian", C);
  C.chooses({ choice: "club" });
  C.uses("peach");
  expect(C.hp).toBe(1);
});

test("fanjian needs a hand card", () => {
  const { A, B } = scene("zhou_yu, equipped axe", "gan_ning");
  expect(A.canInvoke("fanjian", B)).toBe(false);
});
