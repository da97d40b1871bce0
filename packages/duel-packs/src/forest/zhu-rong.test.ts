import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("juxiang gains another's Barbarians, even one nullified for some", () => {
  const { A, B, C } = scene("lu_meng, hand barbarians♠7", "gan_ning, hand nullify", "zhu_rong", "huang_gai");
  A.uses("barbarians");
  B.uses("nullify");
  expect([C.hp, C.hand]).toEqual([4, "barbarians♠7"]);
});

test("she does not regain her own", () => {
  const { A } = scene("zhu_rong, hand barbarians", "gan_ning");
  A.uses("barbarians");
  expect(A.hand).toBe("");
});

test("lieren picks after the pindian cards are gone, and before the victim's skills", () => {
  const { A, B } = scene("zhu_rong, hand slash♠7 slash♦13", "sima_yi, hand dodge♦2, equipped axe");
  A.uses("slash♠7", B);
  A.invokes("lieren");
  B.invokes("fankui", "hand");
  expect([A.hand, B.hand, B.equipped]).toEqual(["", "axe♦5", ""]);
});

test("a lost pindian gains nothing", () => {
  const { A, B } = scene("zhu_rong, hand slash♠7 dodge♦2", "gan_ning, hand slash♦13, equipped axe");
  A.uses("slash♠7", B);
  A.invokes("lieren");
  expect([A.hand, B.equipped]).toEqual(["", "axe♦5"]);
});

test("lieren is not offered for spread damage, or against an empty hand", () => {
  const { A, B, C } = scene(
    "zhu_rong, hand fire_slash dodge",
    "gan_ning, chained",
    "lu_meng, chained, hand peach",
    "huang_gai",
  );
  A.uses("fire_slash", B);
  expect([C.hp, A.asked]).toEqual([3, []]);
});
