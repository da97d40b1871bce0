import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("ganlu exchanges every slot, and the Silver Lion heals as it leaves", () => {
  const { A, B } = scene("wu_guotai 2, equipped silver_lion", "gan_ning, equipped axe dilu");
  A.invokes("ganlu", { with: A }, B);
  expect([A.equipped, B.equipped, A.hp]).toEqual(["axe♦5 dilu♣5", "silver_lion♣1", 3]);
  expect(A.canInvoke("ganlu", { with: A }, B)).toBe(false);
});

test("unwounded, she needs equal numbers that are not zero", () => {
  const { A, B, C, D } = scene("wu_guotai", "gan_ning, equipped axe", "lu_meng, equipped dilu", "huang_gai");
  expect(
    [
      [B, C],
      [A, B],
      [A, D],
    ].map(([one, other]) => A.canInvoke("ganlu", { with: one }, other)),
  ).toEqual([true, false, false]);
});

test("buyi rescues with a card that is not basic, before anyone is asked", () => {
  const { A, B, C } = scene("gan_ning, hand slash peach", "lu_meng 1, hand duel", "wu_guotai", "huang_gai");
  A.uses("slash", B);
  C.invokes("buyi", "hand");
  expect([B.hp, B.handSize, A.asked]).toEqual([1, 0, []]);
});

test("a basic card stays in the hand, and there is no second try", () => {
  const { A, B, C } = scene("gan_ning, hand slash", "lu_meng 1, hand peach", "wu_guotai", "huang_gai");
  A.uses("slash", B);
  C.invokes("buyi", "hand");
  B.uses("peach");
  expect([B.hp, C.asked]).toEqual([1, ["buyi"]]);
});

test("from her own hand she chooses", () => {
  const { A, B } = scene("gan_ning, hand slash", "wu_guotai 1, hand slash♦6 axe");
  A.uses("slash", B);
  B.invokes("buyi", "axe");
  expect([B.hp, B.hand]).toEqual([1, "slash♦6"]);
});
