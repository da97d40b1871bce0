import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("he has mashu", () => {
  const { A, B } = scene("pang_de, hand slash", "gan_ning, equipped dilu");
  expect(A.canUse("slash", B)).toBe(true);
});

test("mengjin follows an Eight Trigrams Dodge, and Dragon Blade may follow it", () => {
  const { A, B } = scene("pang_de, hand slash slash, equipped dragon_blade", "gan_ning, equipped eight_trigrams", {
    deck: "peach♥3",
  });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  A.invokes("mengjin", "eight_trigrams");
  A.uses("slash");
  expect(B.hp).toBe(3);
});

test("it needs a hand or equipped card to discard", () => {
  const { A, B } = scene("pang_de, hand slash", "gan_ning, hand dodge, judgement lightning");
  A.uses("slash", B);
  B.uses("dodge");
  expect(A.asked).toEqual([]);
});
