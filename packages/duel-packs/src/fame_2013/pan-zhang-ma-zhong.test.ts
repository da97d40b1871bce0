import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("duodao takes the weapon into the hand, after spread damage too", () => {
  const { A, B, C } = scene(
    "gan_ning, hand fire_slash, equipped axe",
    "lu_meng, chained",
    "pan_zhang_ma_zhong, chained, hand dodge",
    "huang_gai",
  );
  A.uses("fire_slash", B);
  C.invokes("duodao", "dodge");
  expect([A.equipped, C.hand]).toEqual(["", "axe♦5"]);
});

test.each(["hand slash", "hand duel, equipped axe"])("it needs a Slash and a weapon: %s", (cards) => {
  const { A, B } = scene(`gan_ning, ${cards}`, "pan_zhang_ma_zhong, equipped chitu");
  A.uses(A.hand, B);
  expect([B.hp, B.asked]).toEqual([3, []]);
});

test.each([
  ["equipped dilu", 2],
  ["equipped chitu", 3],
])("anjian is measured from the victim: %s", (horse, hp) => {
  const { A, B } = scene(`pan_zhang_ma_zhong, hand slash, ${horse}`, "gan_ning");
  A.uses("slash", B);
  expect(B.hp).toBe(hp);
});

test("it is checked before the Kylin Bow takes a horse", () => {
  const { A, B } = scene("pan_zhang_ma_zhong, hand slash, equipped dilu kylin_bow", "gan_ning, equipped chitu");
  A.uses("slash", B);
  A.invokes("kylin_bow", "chitu");
  expect(B.hp).toBe(3);
});
