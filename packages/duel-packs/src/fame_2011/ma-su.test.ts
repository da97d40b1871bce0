import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

const HAND = "ma_su, hand slash slash slash slash";

test("xinzhan shows and takes the hearts he wants, and orders the rest in secret", () => {
  const { A, B, game } = scene(HAND, "gan_ning", { deck: "peach♥3 dodge♦2 peach♥4" });
  A.invokes("xinzhan");
  A.chooses("peach♥3");
  A.chooses("peach♥4 dodge♦2");
  expect(facesOf(game.events("moved", B).at(-1).cards)).toBe("peach♥3");
  expect(game.events("arranged", B)[0].cards).toBeUndefined();
  expect(A.canInvoke("xinzhan")).toBe(false);
  expect(facesOf(game.settled().deck.slice(0, 2))).toBe("peach♥4 dodge♦2");
});

test("he is asked the same with no heart", () => {
  const { A } = scene(HAND, "gan_ning", { deck: "dodge♦2 dodge♦3 dodge♦4" });
  A.invokes("xinzhan");
  expect(A.awaits("xinzhan").about.ask).toBe("take");
});

test("xinzhan needs more cards than his max hp, however hurt he is", () => {
  expect(scene("ma_su 1, hand slash slash slash", "gan_ning").A.canInvoke("xinzhan")).toBe(false);
});

test("huilei strips the killer before the reward, with their loss triggers", () => {
  const { A, B } = scene(
    "lord sun_shangxiang, hand slash dodge, equipped axe",
    "rebel ma_su 1",
    "renegade gan_ning",
    "loyalist lu_meng",
    { mode: "identity" },
  );
  A.uses("slash", B);
  A.invokes("xiaoji");
  expect([A.handSize, A.equipped]).toEqual([5, ""]);
});

test("huilei does not happen if the game is over", () => {
  const { A, B } = scene("gan_ning, hand slash dodge", "ma_su 1");
  A.uses("slash", B);
  expect([B.alive, A.handSize]).toEqual([false, 1]);
});
