import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("a won quhu has the tiger damage whom he names, as its source", () => {
  const { A, B, C, game } = scene("xun_yu, hand slash♦13", "gan_ning, hand dodge♦2", "lu_meng", "huang_gai");
  A.invokes("quhu", B);
  A.chooses(C);
  expect(game.events("damaged")).toMatchObject([{ seat: C.seat, source: B.seat, card: undefined }]);
});

test("a lost one hurts him, and jieming then refills his hand", () => {
  const { A, B } = scene("xun_yu, hand dodge♦2 peach", "gan_ning, hand slash♦13");
  A.invokes("quhu", B);
  A.chooses("dodge♦2");
  A.invokes("jieming", A);
  expect([A.hp, A.handSize]).toEqual([2, 3]);
});

test.each([
  ["only he is in range, he takes it", "xun_yu, hand slash♦13", 2],
  ["nobody is in range, nothing happens", "xun_yu, hand slash♦13, equipped dilu", 3],
])("if he wins and %s", (_, his, hp) => {
  const { A, B } = scene(his, "gan_ning, hand dodge♦2");
  A.invokes("quhu", B);
  expect(hps(A, B)).toEqual([hp, 4]);
});

test("it needs a player with more hp", () => {
  const { A, B } = scene("xun_yu, hand slash♦13", "gan_ning 3, hand dodge♦2");
  expect(A.canInvoke("quhu", B)).toBe(false);
});

test("jieming comes for each point, gives five at most, and nothing to a full hand", () => {
  const { A, B } = scene("dong_zhuo, hand wine♠3 slash♠7", "xun_yu");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("jieming", A);
  B.invokes("jieming", A);
  expect(A.handSize).toBe(5);
});
