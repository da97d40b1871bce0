import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("duanliang converts black basic and equipment cards, but no tricks", () => {
  const { A, B } = scene("xu_huang, hand wine♠3 duel♠1 dodge crossbow♣1, equipped jueying", "gan_ning");
  expect(["wine", "crossbow", "jueying", "duel", "dodge"].map((card) => A.canInvoke("duanliang", card, B))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("any Supply Shortage of his reaches distance 2, as often as he likes", () => {
  const { A, C, D, game } = scene(
    "xu_huang, hand supply_shortage slash♠7",
    "gan_ning",
    "lu_meng",
    "huang_gai, equipped dilu",
  );
  A.uses("supply_shortage", C);
  A.invokes("duanliang", "slash", D);
  expect(game.view().seats[D.seat].judgementAs).toEqual(["supply_shortage"]);
});

test("a converted card works as Supply Shortage when it is judged", () => {
  const { A, B, game } = scene("xu_huang, hand slash♠7", "gan_ning", { deck: "peach♥3" });
  A.invokes("duanliang", "slash", B);
  A.endsPlay();
  expect([game.turn, B.hand]).toEqual([B.seat, ""]);
});
