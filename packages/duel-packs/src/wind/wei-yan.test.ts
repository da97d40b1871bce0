import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("kuanggu heals for each point, even of damage that kills", () => {
  const { A, B } = scene("wei_yan 1, hand wine slash", "gan_ning 1", "lu_meng", "huang_gai");
  A.uses("wine");
  A.uses("slash", B);
  expect(A.hp).toBe(3);
});

test("tricks count, but only within distance 1, which no weapon shortens", () => {
  const { A } = scene("wei_yan 1, hand barbarians, equipped kylin_bow", "gan_ning", "lu_meng", "huang_gai");
  A.uses("barbarians");
  expect(A.hp).toBe(3);
});

test("he heals before the victim's skills", () => {
  const { A, B } = scene("wei_yan 1, hand slash", "xiahou_dun", { deck: "slash♣3" });
  A.uses("slash", B);
  B.invokes("ganglie");
  expect([A.hp, A.alive]).toEqual([1, true]);
});

test("his own spread damage heals him too, but only after a rescue", () => {
  const { A, B } = scene("wei_yan 1, chained, hand fire_slash peach, equipped axe", "gan_ning, chained, equipped dilu");
  A.uses("fire_slash", B);
  A.uses("peach");
  expect(A.hp).toBe(2);
});
