import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each(["", ", judgement indulgence"])("zishou draws his lost hp more, and skips his play phase%s", (trick) => {
  const { A, game } = scene(`liu_biao 2${trick}`, "gan_ning", { from: "start", deck: "slash♠7" });
  A.invokes("zishou");
  expect([A.handSize, game.turn]).toEqual([4, 1]);
});

test("unwounded he is not asked", () => {
  expect(scene("liu_biao", "gan_ning", { from: "start" }).A.asked).toEqual([]);
});

test("zongshi counts the kingdoms that are left when he discards", () => {
  const { A, B } = scene("liu_biao 1, hand slash dodge dodge dodge dodge dodge", "cao_cao 1", "gan_ning", "lu_meng");
  A.uses("slash", B);
  A.endsPlay();
  expect(A.awaits("discard").about.count).toBe(2);
});
