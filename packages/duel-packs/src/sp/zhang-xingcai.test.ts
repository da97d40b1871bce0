import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("shenxian draws once for each move with a basic card, however many in a turn", () => {
  const { A, B, C } = scene(
    "sun_quan 1, hand dismantle dodge dodge",
    "gan_ning, hand peach",
    "zhang_xingcai",
    "lu_meng",
    { deck: "slash slash slash slash slash" },
  );
  A.uses("dismantle", B);
  C.invokes("shenxian");
  A.invokes("zhiheng", "dodge dodge");
  C.invokes("shenxian");
  A.endsPlay();
  A.chooses("slash");
  C.invokes("shenxian");
  expect(C.handSize).toBe(3);
});

test("used cards, other types and her own turn do not count", () => {
  const { A, B } = scene("sun_quan, hand slash axe", "zhang_xingcai, hand dismantle");
  A.uses("slash", B);
  A.invokes("zhiheng", "axe");
  A.endsPlay();
  expect(B.asked).not.toContain("shenxian");

  const own = scene("zhang_xingcai, hand dismantle", "gan_ning, hand peach");
  own.A.uses("dismantle", own.B);
  expect([own.B.handSize, own.A.asked]).toEqual([0, []]);
});

test("under qiangwu a lower Slash reaches anyone, and a higher one is not counted", () => {
  const { A, B, C } = scene(
    "zhang_xingcai, hand slash♣2 slash♠7 slash♠9 slash♠10",
    "gan_ning",
    "lu_meng",
    "huang_gai",
    { deck: "dodge♦7" },
  );
  A.invokes("qiangwu");
  expect(["slash♣2", "slash♠7", "slash♠9"].map((card) => A.canUse(card, C))).toEqual([true, false, false]);
  A.uses("slash♠9", B);
  A.uses("slash♣2", C);
  expect(A.whyNot("slash♠7")).toBe("limit_reached");
  A.uses("slash♠10", B);
  expect(hps(B, C)).toEqual([2, 3]);
});

test("an earlier Slash stays counted, and one with no rank gets nothing", () => {
  const { A, B } = scene("zhang_xingcai, hand slash♠9 slash♠10 slash♦13, equipped serpent_spear", "gan_ning", {
    deck: "dodge♦7",
  });
  A.uses("slash♠9", B);
  A.invokes("qiangwu");
  expect([A.canInvoke("serpent_spear", "slash slash", B), A.canUse("slash", B)]).toEqual([false, true]);
});
