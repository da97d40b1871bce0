import { handLimit } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { godScene } from "./testing/god-scene.ts";

test.each([
  ["shen_zhao_yun", 2],
  ["shen_zhao_yun 1", 3],
  ["shen_zhao_yun 1, judgement supply_shortage", 0],
])("juejing: %s draws %i", (his, drawn) => {
  const { A } = godScene(his, "gan_ning", { from: "start", deck: "peach♥3" });
  expect([A.handSize, handLimit(A.player)]).toEqual([drawn, A.hp + 2]);
});

test("longhun takes as many of one suit as his hp, from hand or equipment, for one card", () => {
  const { A, B, game } = godScene("shen_zhao_yun, hand dodge♦2 slash♣2, equipped fan", "gan_ning");
  expect([A.canInvoke("longhun", "dodge", B), A.canInvoke("longhun", "dodge slash", B)]).toEqual([false, false]);
  A.invokes("longhun", "dodge fan", B);
  expect(game.events("damaged")).toMatchObject([{ amount: 1, element: "fire" }]);
});

test("a weapon that he spends gives no reach", () => {
  const { A, C } = godScene("shen_zhao_yun, hand dodge♦2 dodge♦3, equipped fan", "gan_ning", "lu_meng", "huang_gai");
  expect([A.canInvoke("longhun", "dodge♦2 dodge♦3", C), A.canInvoke("longhun", "dodge♦2 fan", C)]).toEqual([
    true,
    false,
  ]);
});

test("at 1 hp one card makes a Dodge or a Nullify, and while dying a Peach", () => {
  const { A, B } = godScene("gan_ning, hand slash♠7 duel♠1 duel♣1", "shen_zhao_yun 1, hand wine♣3 snatch♠3 harvest♥3");
  A.uses("slash", B);
  B.invokes("longhun", "wine");
  A.uses("duel♠1", B);
  B.invokes("longhun", "snatch");
  A.uses("duel♣1", B);
  B.invokes("longhun", "harvest");
  expect([B.alive, B.hp, B.hand]).toEqual([true, 1, ""]);
});

test.each([
  ["renwang_shield", ["respond"]],
  ["axe", []],
])("with no hand he is asked only if his equipment could pay: %s", (gear, asked) => {
  const { A, B } = godScene("gan_ning, hand slash♦6", `shen_zhao_yun 1, equipped ${gear}`);
  A.uses("slash", B);
  expect(B.asked).toEqual(asked);
});
