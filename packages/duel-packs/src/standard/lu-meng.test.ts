import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("keji skips the discard phase", () => {
  const { A, B, game } = scene("lu_meng 1, hand slash dodge peach", "gan_ning");
  A.endsPlay();
  A.invokes("keji");
  expect([A.handSize, game.turn]).toEqual([3, B.seat]);
});

test("a Slash that was dodged forfeits it", () => {
  const { A, B } = scene("lu_meng 1, hand slash dodge peach", "gan_ning, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.endsPlay();
  expect(A.asked).toEqual(["discard"]);
});

test("a skipped play phase qualifies", () => {
  const { A } = scene("lu_meng 1, judgement indulgence", "gan_ning", { from: "start", deck: "slash♠7" });
  A.invokes("keji");
  expect(A.handSize).toBe(2);
});

test("he is not asked within the limit", () => {
  const { A } = scene("lu_meng, hand slash", "gan_ning");
  A.endsPlay();
  expect(A.asked).toEqual([]);
});
