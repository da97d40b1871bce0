import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("tiaoxin discards a card of one who won't Slash him", () => {
  const { A, B } = scene("jiang_wei", "gan_ning, hand dodge, equipped axe");
  A.invokes("tiaoxin", B);
  A.chooses("axe");
  expect([B.equipped, A.canInvoke("tiaoxin", B)]).toEqual(["", false]);
});

test("a Slash spares them, even if it has no effect", () => {
  const { A, B } = scene("jiang_wei, equipped vine_armor", "gan_ning, hand slash dodge♦2");
  A.invokes("tiaoxin", B);
  B.uses("slash");
  expect([A.hp, B.hand]).toEqual([4, "dodge♦2"]);
});

test("it takes a player who has him in range, with cards or without", () => {
  const { A, B, C } = scene("jiang_wei, equipped kylin_bow", "gan_ning", "lu_meng, hand dodge", "huang_gai");
  expect([A.canInvoke("tiaoxin", B), A.canInvoke("tiaoxin", C)]).toEqual([true, false]);
});

test.each([
  ["draw", [2, 3, 4]],
  ["heal", [3, 3, 2]],
])("zhiji awakens with no hand: he may %s, and gazes in the same phase", (choice, left) => {
  const { A } = scene("jiang_wei 2", "gan_ning", { from: "start" });
  A.chooses({ choice });
  expect([A.hp, A.maxHp, A.handSize, A.asked]).toEqual([...left, ["zhiji", "guanxing"]]);
});

test("it happens once, and not while he has a hand card", () => {
  expect(scene("jiang_wei, hand dodge", "gan_ning", { from: "start" }).A.maxHp).toBe(4);
  const { A } = scene("jiang_wei", "gan_ning", { from: "start", before: (duel) => duel.mark(duel.at(0), "zhiji") });
  expect(A.maxHp).toBe(4);
});
