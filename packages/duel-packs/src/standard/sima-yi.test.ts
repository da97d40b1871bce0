import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test("fankui takes one card, whatever the amount", () => {
  const { A, B } = scene("lu_meng, hand wine slash peach, equipped axe", "sima_yi");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("fankui", "axe");
  expect([B.hand, B.asked]).toEqual(["axe♦5", ["fankui"]]);
});

test("fankui never reaches the judgement area", () => {
  const { A, B } = scene("lu_meng, hand slash, judgement lightning", "sima_yi");
  A.uses("slash", B);
  expect(B.asked).toEqual([]);
});

test("as his own source he can take only his equipment", () => {
  const { A } = scene("sima_yi, hand fire_attack dodge♦2 peach♥3, equipped axe", "lu_meng");
  A.uses("fire_attack", A);
  A.chooses("dodge");
  A.chooses("dodge");
  expect(facesOf(A.awaits("fankui").options[0].cards.from)).toBe("axe♦5");
  A.invokes("fankui", "axe");
  expect(A.hand).toBe("peach♥3 axe♦5");
});

test("guicai's card is still the first player's judgement, so tiandu gains it", () => {
  const { A, B, game } = scene("guo_jia, judgement indulgence♠6", "sima_yi, hand peach♥3 slash, equipped chitu", {
    from: "start",
    deck: "dodge♦2",
  });
  expect(facesOf(B.awaits("guicai").options[0].cards.from)).toBe("peach♥3 slash♠7");
  B.invokes("guicai", "peach");
  A.invokes("tiandu");
  expect(A.hand).toContain("peach♥3");
  expect(game.discard).toBe("dodge♦2 indulgence♠6");
  expect(B.offered).toEqual(["guicai"]);
});
