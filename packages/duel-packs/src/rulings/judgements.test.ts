import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("29. last placed, first judged", () => {
  const { A, game } = scene("gan_ning, judgement indulgence♠6 supply_shortage♠10", "lu_meng", {
    from: "start",
    deck: "slash♣3 peach♥3 dodge♦2 dodge♦3",
  });
  expect(A.hand).toBe("dodge♦2 dodge♦3");
  expect(game.turn).toBe(A.seat);
});

test("30. the window for a delayed trick comes late", () => {
  const { A, B, game } = scene("gan_ning, hand indulgence♠6", "lu_meng, hand nullify♠11", { deck: "slash♠7 slash♠8" });
  A.uses("indulgence", B);
  expect(B.asked).toEqual([]);
  A.endsPlay();
  B.uses("nullify");
  expect(game.events("judged")).toEqual([]);
  expect(game.discard).toBe("nullify♠11 indulgence♠6");
  expect([B.hand, game.turn]).toEqual(["slash♠7 slash♠8", B.seat]);
});

test("31. a nullified Lightning moves on", () => {
  const { A, B, game } = scene("gan_ning, hand nullify♠11, judgement lightning♠1", "lu_meng", { from: "start" });
  A.uses("nullify");
  expect(game.events("judged")).toEqual([]);
  expect(B.judgement).toBe("lightning♠1");
});

test("32. Lightning with nowhere to go", () => {
  const { A, B, game } = scene("gan_ning, judgement lightning♠1", "lu_meng, judgement lightning♥12", {
    from: "start",
    deck: "slash♠10",
  });
  expect([A.judgement, B.judgement]).toEqual(["lightning♠1", "lightning♥12"]);
  expect(game.events("judged")).toMatchObject([{ hit: false }]);
});

test("33. Lightning has a card but no source", () => {
  const { A, B } = scene("cao_cao, chained, judgement lightning♠1", "xiahou_dun, chained", {
    from: "start",
    deck: "slash♠9",
  });
  A.invokes("jianxiong");
  expect(hps(A, B)).toEqual([1, 1]);
  expect([A.chained, B.chained]).toEqual([false, false]);
  expect(A.hand).toContain("lightning♠1");
  expect(B.asked).toEqual([]);
});

test("34. two retrials go in action order", () => {
  const { A, B, game } = scene("zhang_jiao, hand slash♠7 slash♠8, judgement indulgence♣6", "sima_yi, hand peach♥3", {
    from: "start",
    deck: "dodge♦2",
  });
  A.invokes("guidao", "slash♠7");
  B.invokes("guicai", "peach");
  expect(A.hand).toContain("dodge♦2");
  expect(A.offered).toEqual(["guidao"]);
  expect(game.turn).toBe(A.seat);
  expect(game.discard).toBe("slash♠7 peach♥3 indulgence♣6");
});

test("35. a converted delayed trick reverts", () => {
  const { A, B } = scene("xu_huang, hand slash♠7 supply_shortage♠10 snatch♠3", "gan_ning");
  A.invokes("duanliang", "slash", B);
  expect(A.whyNot("supply_shortage")).toBe("already_placed");
  A.uses("snatch", B);
  expect(A.canUse("slash♠7", B)).toBe(true);
});
