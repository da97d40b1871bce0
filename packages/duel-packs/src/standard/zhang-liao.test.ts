import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("tuxi takes a hand card from each of two players at any distance, instead of the draw", () => {
  const { A, B, C } = scene("zhang_liao", "gan_ning, hand peach♥3", "lu_meng, hand dodge♦2", "huang_gai", {
    from: "start",
  });
  expect(A.awaits("tuxi").options[0].targets).toEqual({ from: [B.seat, C.seat], min: 1, max: 2 });
  A.invokes("tuxi", C, B);
  expect(A.hand).toBe("peach♥3 dodge♦2");
});

test("with one target he still draws nothing", () => {
  const { A, B } = scene("zhang_liao", "gan_ning, hand peach dodge", { from: "start" });
  A.invokes("tuxi", B);
  expect([A.handSize, B.handSize]).toEqual([1, 1]);
});

test("it is not offered if nobody else has a hand card", () => {
  const { A } = scene("zhang_liao, hand slash", "gan_ning", { from: "start" });
  expect([A.asked, A.handSize]).toEqual([[], 3]);
});
