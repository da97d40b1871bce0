import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("tianming renews two cards in time to dodge, and the strongest player may follow", () => {
  const { A, B } = scene("gan_ning, hand slash axe", "liu_xie, hand duel, equipped chitu", { deck: "dodge peach" });
  A.uses("slash", B);
  B.invokes("tianming", "duel chitu");
  A.chooses("axe");
  B.uses("dodge");
  expect([B.hp, B.handSize, A.handSize]).toEqual([3, 1, 2]);
});

test("with no cards he still draws, and a tie for the most hp gives nobody a turn", () => {
  const { A, B } = scene("gan_ning 3, hand slash", "liu_xie");
  A.uses("slash", B);
  B.invokes("tianming");
  expect([B.handSize, A.asked]).toEqual([2, []]);
});

test("if he declines nobody else is asked", () => {
  const { A, B } = scene("gan_ning, hand slash", "liu_xie");
  A.uses("slash", B);
  expect([B.asked, A.asked]).toEqual([["tianming"], []]);
});

test.each([
  ["slash♦13", [4, 3]],
  ["dodge♦2", [3, 4]],
  ["slash♦7", [4, 4]],
])("mizhao with %s against a 7 leaves %j, at any distance", (card, after) => {
  const { A, B, D } = scene(`liu_xie, hand ${card}`, "gan_ning", "lu_meng", "huang_gai, hand dodge♦7");
  A.invokes("mizhao", B);
  expect([hps(B, D), A.handSize, B.marks.slash]).toEqual([after, 0, undefined]);
});

test("a prohibition stops the Slash", () => {
  const { A, B, D } = scene("liu_xie, hand slash♦13", "gan_ning", "lu_meng", "zhuge_liang, hand dodge♦7");
  A.invokes("mizhao", B);
  expect([D.hp, D.handSize]).toEqual([3, 0]);
});

test("with no third hand there is only the gift, unseen by others", () => {
  const { A, B, C, D, game } = scene("liu_xie, hand slash dodge", "gan_ning", "lu_meng", "huang_gai");
  A.invokes("mizhao", D);
  expect([D.handSize, C.asked, game.events("moved", B).at(-1).cards]).toEqual([2, [], undefined]);
});
