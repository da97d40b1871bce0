import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("liegong works on a hand at least as large as his hp", () => {
  const { A, B } = scene("huang_zhong 2, hand slash", "gan_ning, hand dodge dodge");
  A.uses("slash", B);
  A.invokes("liegong");
  expect([B.hp, B.asked]).toEqual([3, []]);
});

test("it works on a hand no larger than his attack range, before Double Swords", () => {
  const { A, B } = scene("huang_zhong, hand slash, equipped double_swords", "zhen_ji, hand dodge dodge");
  A.uses("slash", B);
  expect(A.asked).toEqual(["liegong", "double_swords"]);
});

test("it is not offered for a hand between the two", () => {
  const { A, B } = scene("huang_zhong, hand slash", "gan_ning, hand dodge dodge");
  A.uses("slash", B);
  expect(A.asked).toEqual([]);
});

test("it is not offered outside his play phase", () => {
  const { A, B } = scene("lu_meng, hand borrowed_sword", "huang_zhong, hand slash, equipped axe");
  A.uses("borrowed_sword", A);
  B.uses("slash");
  expect(B.asked).not.toContain("liegong");
});

test.each(["renwang_shield", "vine_armor"])("it does not get past %s", (armour) => {
  const { A, B } = scene("huang_zhong, hand slash♠7", `gan_ning, hand dodge, equipped ${armour}`);
  A.uses("slash", B);
  A.invokes("liegong");
  expect(B.hp).toBe(4);
});
