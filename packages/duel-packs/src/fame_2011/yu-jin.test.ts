import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  ["a black Slash of any element has no effect", "hand thunder_slash♠4", "yu_jin", 4],
  ["a red one hits", "hand slash♦6", "yu_jin", 3],
  ["armour ends it", "hand slash♠7", "yu_jin, equipped silver_lion", 3],
  ["the Qinggang Sword does not", "hand slash♠7, equipped qinggang_sword", "yu_jin", 4],
])("yizhong: %s", (_, cards, defender, hp) => {
  const { A, B } = scene(`gan_ning, ${cards}`, defender);
  A.uses(A.hand, B);
  expect(B.hp).toBe(hp);
});

test("a Slash with no colour reaches him", () => {
  const { A, B } = scene("gan_ning, hand slash♠7 dodge, equipped serpent_spear", "yu_jin");
  A.invokes("serpent_spear", "slash dodge", B);
  expect(B.hp).toBe(3);
});

test("xianzhen does not switch yizhong off", () => {
  const { A, B } = scene("gao_shun, hand slash♠7 slash♦13", "yu_jin, hand dodge♦2");
  A.invokes("xianzhen", B);
  A.chooses("slash♦13");
  A.uses("slash", B);
  expect(B.hp).toBe(4);
});
