import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("the source may pay for ganglie with two hand cards", () => {
  const { A, B } = scene("lu_meng, hand slash peach dodge", "xiahou_dun", { deck: "dodge♦2" });
  A.uses("slash", B);
  B.invokes("ganglie");
  A.chooses("peach dodge");
  expect([A.hp, A.hand]).toEqual([4, ""]);
});

test("a source who won't pay takes 1 damage with no card", () => {
  const { A, B } = scene("cao_cao, hand slash peach dodge", "xiahou_dun", { deck: "dodge♦2" });
  A.uses("slash", B);
  B.invokes("ganglie");
  A.declines("ganglie");
  expect([A.hp, A.handSize]).toEqual([3, 2]);
  expect(A.asked).not.toContain("jianxiong");
});

test("on ♥ nothing happens", () => {
  const { A, B } = scene("lu_meng, hand slash", "xiahou_dun", { deck: "peach♥3" });
  A.uses("slash", B);
  B.invokes("ganglie");
  expect(A.hp).toBe(4);
});

test("as his own source he suffers it himself", () => {
  const { A } = scene("xiahou_dun, hand fire_attack dodge♦2", "lu_meng", { deck: "slash♠7" });
  A.uses("fire_attack", A);
  A.chooses("dodge");
  A.invokes("ganglie");
  expect(A.hp).toBe(2);
});
