import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

function dread(hers, theirs, third = "lu_meng") {
  const cast = scene(`gan_ning 3, hand dodge♦7 ${theirs}`, third, `fu_huanghou 2, hand ${hers}`, "huang_gai 3", {
    from: "start",
    deck: "dodge♦3 dodge♦4",
  });
  cast.C.invokes("zhuikong");
  cast.A.chooses("dodge♦7");
  return cast;
}

test("after her win their cards reach only themselves, for that turn", () => {
  const { A, B, C, D } = dread("slash♦13", "slash♠7 barbarians peach_garden");
  expect([A.canUse("slash", B), A.canUse("barbarians")]).toEqual([false, false]);
  A.uses("peach_garden");
  expect(hps(A, C, D)).toEqual([4, 2, 3]);
  A.endsPlay();
  expect(A.marks).toEqual({});
});

test("they can still use a skill and a Nullify, but no Peach on another", () => {
  const { A, B, C } = scene(
    "dian_wei, hand dodge♦7 peach windfall nullify",
    "lu_meng 1",
    "fu_huanghou 2, hand slash♦13",
    "huang_gai",
    { from: "start" },
  );
  C.invokes("zhuikong");
  A.chooses("dodge♦7");
  A.uses("windfall");
  A.uses("nullify");
  A.invokes("qiangxi", B);
  expect([B.alive, A.asked.includes("rescue")]).toEqual([false, false]);
});

test("otherwise she is at distance 1 from them", () => {
  const { A, C } = dread("slash♦7", "slash♠7");
  expect(A.canUse("slash", C)).toBe(true);
});

test("she must be wounded, and dangxian comes first", () => {
  expect(scene("gan_ning, hand slash", "fu_huanghou, hand dodge", { from: "start" }).B.asked).toEqual([]);
  const { A, B } = scene("liao_hua, hand slash", "fu_huanghou 2, hand dodge", { from: "start" });
  expect(B.asked).toEqual([]);
  A.endsPlay();
  expect(B.asked).toEqual(["zhuikong"]);
});

test("qiuyuan gets a Dodge in the open, which she can use", () => {
  const { A, B, C, D, game } = scene("gan_ning, hand slash", "fu_huanghou", "lu_meng, hand dodge♦2", "huang_gai");
  A.uses("slash", B);
  expect(B.awaits("qiuyuan").options[0].targets.from).toEqual([C.seat, D.seat]);
  B.invokes("qiuyuan", C);
  C.chooses("dodge");
  B.uses("dodge");
  expect([hps(B, C), facesOf(game.events("moved").find(({ reason }) => reason === "give").cards)]).toEqual([
    [3, 4],
    "dodge♦2",
  ]);
});

test.each([
  ["lu_meng 3, hand peach", 2, true],
  ["zhuge_liang", 3, false],
])("one out of range who gives none is a target, unless protected: %s", (helper, hp, asked) => {
  const { A, B, C } = scene("gan_ning, hand slash", "fu_huanghou", helper, "huang_gai");
  A.uses("slash", B);
  B.invokes("qiuyuan", C);
  expect([B.hp, C.hp, C.asked.includes("qiuyuan")]).toEqual([2, hp, asked]);
});

test("the added target gets their own chance to pass it on", () => {
  const { A, B, C, D } = scene("gan_ning, hand slash", "fu_huanghou", "da_qiao, hand peach", "huang_gai");
  A.uses("slash", B);
  B.invokes("qiuyuan", C);
  C.invokes("liuli", "peach", D);
  expect(hps(B, C, D)).toEqual([2, 3, 3]);
});
