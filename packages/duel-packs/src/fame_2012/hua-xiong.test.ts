import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test.each([
  ["slash♠7", [5, 6]],
  ["slash♦6", [5, 5]],
  ["wine slash♠7", [4, 5]],
  ["wine slash♦6", [4, 5]],
  ["duel♦1", [5, 6]],
])("shiyong after %s leaves hp and max hp at %j", (cards, after) => {
  const { A, B } = scene(`gan_ning, hand ${cards}`, "hua_xiong");
  if (cards.startsWith("wine")) A.uses("wine");
  A.uses(A.hand, B);
  expect([B.hp, B.maxHp]).toEqual(after);
});

test("spread damage counts", () => {
  const { A, B, C } = scene("gan_ning, hand wine thunder_slash", "lu_meng, chained", "hua_xiong, chained", "huang_gai");
  A.uses("wine");
  A.uses("thunder_slash", B);
  expect([C.hp, C.maxHp]).toEqual([4, 5]);
});
