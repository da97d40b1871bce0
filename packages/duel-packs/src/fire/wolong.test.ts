import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("bazhen is an Eight Trigrams that can't be picked", () => {
  const { A, B } = scene("lu_meng, hand slash dismantle", "wolong", { deck: "peach♥3" });
  expect(A.whyNot("dismantle")).toBe("no_target");
  A.uses("slash", B);
  B.invokes("bazhen");
  expect(B.hp).toBe(3);
});

test("bazhen is gone while he wears armour", () => {
  const { A, B } = scene("lu_meng, hand slash", "wolong, equipped silver_lion");
  A.uses("slash", B);
  expect(B.asked).toEqual([]);
});

test("huoji makes a Fire Attack of a red hand card", () => {
  const { A, B } = scene("wolong, hand dodge♦2 duel♠1", "gan_ning, hand slash♠7");
  expect(A.canInvoke("huoji", "duel", B)).toBe(false);
  A.invokes("huoji", "dodge", B);
  A.chooses("duel");
  expect(B.hp).toBe(3);
});

test("kanpo makes a Nullify of a black hand card", () => {
  const { A, B } = scene("lu_meng, hand windfall", "wolong, hand slash♠7");
  A.uses("windfall");
  B.invokes("kanpo", "slash");
  expect(A.hand).toBe("");
});
