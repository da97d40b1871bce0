import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("qingguo makes a Dodge of a black hand card only", () => {
  const { A, B } = scene("lu_meng, hand slash", "zhen_ji, hand duel♠1 peach, equipped crossbow♣1");
  A.uses("slash", B);
  expect(facesOf(B.awaits("respond").options[0].cards.from)).toBe("duel♠1");
  B.invokes("qingguo", "duel");
  expect(B.hp).toBe(3);
});

test("luoshen keeps black cards until a red one, before her delayed tricks", () => {
  const { A, game } = scene("zhen_ji, judgement supply_shortage♠10", "lu_meng", {
    from: "start",
    deck: "slash♠7 slash♣3 dodge♦2 peach♥3",
  });
  A.invokes("luoshen");
  A.invokes("luoshen");
  A.invokes("luoshen");
  expect([A.hand, game.discard]).toEqual(["slash♠7 slash♣3", "dodge♦2 peach♥3 supply_shortage♠10"]);
  expect(A.offered).toEqual(["luoshen", "luoshen", "luoshen"]);
});

test("luoshen can be retried", () => {
  const { A, B } = scene("zhen_ji", "sima_yi, hand slash♠7", { from: "start", deck: "dodge♦2" });
  A.invokes("luoshen");
  B.invokes("guicai", "slash");
  A.declines("luoshen");
  expect(A.hand).toContain("slash♠7");
});
