import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("the first shensu leaves the play phase and its Slash", () => {
  const { A, B, C } = scene("xiahou_yuan, hand slash", "gan_ning", "lu_meng", "huang_gai", { from: "start" });
  A.invokes("shensu", C);
  A.uses("slash", B);
  expect(hps(B, C)).toEqual([3, 3]);
  expect(A.hand).toBe("");
});

test("the second is not offered once Indulgence has skipped the play phase", () => {
  const { A } = scene("xiahou_yuan, hand chitu, judgement indulgence", "gan_ning", { from: "start", deck: "slash♠7" });
  expect(A.offered).toEqual(["shensu"]);
});

test("the second is asked of any hand, so that it tells nothing", () => {
  const { A } = scene("xiahou_yuan", "gan_ning", { from: "start", deck: "slash♠7 slash♠8" });
  expect([A.asked, A.offered]).toEqual([["shensu", "shensu"], ["shensu"]]);
});

test("Vine Armour stops it, unless a Fan that is still equipped lights it", () => {
  const { A, B } = scene("xiahou_yuan, hand chitu, equipped fan", "gan_ning, equipped vine_armor", { from: "start" });
  A.invokes("shensu", { via: undefined }, B);
  expect(facesOf(A.awaits("shensu").options.find(({ via }) => via).cards.from)).toBe("chitu♥5");
  A.invokes("shensu", "chitu", { via: "fan" }, B);
  expect(B.hp).toBe(2);
});

test("kongcheng forbids it", () => {
  const { A } = scene("xiahou_yuan, hand chitu", "zhuge_liang", { from: "start" });
  expect(A.asked).toEqual([]);
});
