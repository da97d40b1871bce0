import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("xueji hurts as many as her lost hp, and all before anyone draws", () => {
  const { A, B, C, D, game } = scene(
    "guan_yinping 1, hand dodge slash♠7, equipped axe",
    "gan_ning",
    "lu_meng",
    "huang_gai",
  );
  expect([
    A.canInvoke("xueji", "dodge", B, C, D),
    A.canInvoke("xueji", "slash", B),
    A.canInvoke("xueji", "axe", C),
  ]).toEqual([false, false, false]);
  A.invokes("xueji", "dodge", C, B);
  const steps = game.events().filter(({ type, reason }) => type === "damaged" || reason === "draw");
  expect(steps.map(({ type, seat, toSeat }) => `${type} ${seat ?? toSeat}`)).toEqual([
    "damaged 1",
    "damaged 2",
    "moved 1",
    "moved 2",
  ]);
});

test("she must be wounded", () => {
  const { A, B } = scene("guan_yinping, hand dodge", "gan_ning");
  expect(A.canInvoke("xueji", "dodge", B)).toBe(false);
});

test("huxiao gives a Slash for a Dodge, even if the Axe then hits", () => {
  const { A, B } = scene("guan_yinping, hand slash slash slash dodge dodge, equipped axe", "gan_ning, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.invokes("axe", "dodge dodge");
  A.uses("slash", B);
  expect([B.hp, A.whyNot("slash")]).toEqual([2, "limit_reached"]);
});

test("each target who dodges counts", () => {
  const { A, B, C } = scene(
    "guan_yinping, hand slash, equipped halberd",
    "gan_ning, hand dodge",
    "lu_meng, hand dodge",
    "huang_gai",
  );
  A.uses("slash", B, C);
  B.uses("dodge");
  C.uses("dodge");
  expect(A.marks.huxiao).toBe(2);
});

test("a Slash that has no effect earns nothing", () => {
  const { A, B } = scene("guan_yinping, hand slash♠7 slash", "yu_jin");
  A.uses("slash♠7", B);
  expect(A.whyNot("slash")).toBe("limit_reached");
});

test.each([
  [", equipped vine_armor", [4, 4, ["xueji", "wuji"]]],
  ["", [3, 3, ["xueji", "huxiao", "wuji"]]],
])("wuji needs 3 damage, counting what spreads%s", (armor, after) => {
  const { A, B } = scene("guan_yinping, hand fire_slash", "gan_ning, chained", `lu_meng, chained${armor}`, "huang_gai");
  A.uses("fire_slash", B);
  A.endsPlay();
  expect([A.hp, A.maxHp, A.skills]).toEqual(after);
});
