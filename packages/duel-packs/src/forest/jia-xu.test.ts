import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("under wansha only he and the dying player are asked for rescue", () => {
  const { A, B, C, D } = scene(
    "jia_xu, hand slash♠7 dodge♦2",
    "gan_ning 1, hand peach♥3",
    "hua_tuo, hand peach♥4, equipped chitu",
    "huang_gai, hand peach♥6",
  );
  A.uses("slash", B);
  expect([A, B, C, D].map(({ asked }) => asked.includes("rescue"))).toEqual([true, true, false, false]);
});

test("it holds only in his turn", () => {
  const { A, B, C } = scene("gan_ning, hand slash", "lu_meng 1", "huang_gai, hand peach", "jia_xu");
  A.uses("slash", B);
  C.uses("peach");
  expect(B.alive).toBe(true);
});

test("and ends the moment he dies", () => {
  const { A, B, C, D } = scene("jia_xu 1", "gan_ning, hand slash", "lu_meng 1", "huang_gai, hand peach");
  A.invokes("luanwu");
  B.uses("slash", A);
  D.uses("peach");
  expect([A.alive, C.alive]).toEqual([false, true]);
});

test("luanwu has each other player Slash a nearest one or lose 1 hp, once a game", () => {
  const { A, B, C, D } = scene("jia_xu", "gan_ning, hand slash, equipped kylin_bow", "lu_meng", "huang_gai");
  A.invokes("luanwu");
  expect(B.awaits("luanwu").options[0].targets.from).toEqual([A.seat, C.seat]);
  B.uses("slash", C);
  expect([...hps(A, B, C, D), A.canInvoke("luanwu")]).toEqual([3, 4, 2, 3, false]);
});

test("one who can't reach their nearest loses the hp unasked", () => {
  const { A, B } = scene("jia_xu, equipped dilu", "gan_ning, hand slash");
  A.invokes("luanwu");
  expect([B.hp, B.asked]).toEqual([3, []]);
});

test("weimu bars black tricks, his own too, and no red one", () => {
  const { A, B } = scene("gan_ning, hand duel♠1 duel♦1 indulgence♠6 barbarians♠7", "jia_xu");
  expect(["duel♠1", "duel♦1", "indulgence"].map((card) => A.canUse(card, B))).toEqual([false, true, false]);
  expect([A.whyNot("duel♠1"), A.whyNot("barbarians")]).toEqual(["protected", "protected"]);
  const own = scene("jia_xu, hand lightning♠1 lightning♥12", "gan_ning").A;
  expect([own.canUse("lightning♠1"), own.canUse("lightning♥12")]).toEqual([false, true]);
});

test("black Barbarians leave him out, and a black Lightning passes him by", () => {
  const { A, B, C, D } = scene("gan_ning, hand barbarians♠7, judgement lightning♠1", "jia_xu", "lu_meng", "huang_gai", {
    from: "start",
    deck: "dodge♦2",
  });
  A.uses("barbarians♠7");
  expect([...hps(B, C, D), C.judgement]).toEqual([3, 3, 3, "lightning♠1"]);
});

test("he can be a Borrowed Sword's victim, and a black Nullify cancels his trick", () => {
  const { A, B, C } = scene("gan_ning, hand borrowed_sword", "lu_meng, equipped axe", "jia_xu", "huang_gai");
  expect(A.canUse("borrowed_sword", { with: B }, C)).toBe(true);
  const his = scene("jia_xu, hand windfall", "gan_ning, hand nullify♠11");
  his.A.uses("windfall");
  his.B.uses("nullify");
  expect(his.A.handSize).toBe(0);
});
