import { expect, test } from "vitest";
import { facesOf, scene } from "../testing/index.ts";

test.each([
  ["dodge♦2", 1],
  ["slash♠7", 0],
])("anxu moves %s in the open, and she draws %i", (card, drawn) => {
  const { A, B, C, D, game } = scene("bu_lianshi", "gan_ning", `lu_meng, hand ${card}`, "huang_gai");
  expect([
    A.canInvoke("anxu", { with: B }, D),
    A.canInvoke("anxu", { with: C }, B),
    A.canInvoke("anxu", { with: A }, C),
  ]).toEqual([false, false, false]);
  A.invokes("anxu", { with: B }, C);
  expect([B.hand, A.handSize]).toEqual([card, drawn]);
  expect(facesOf(game.events("moved").find(({ reason }) => reason === "gain").cards)).toBe(card);
});

test("zhuiyi helps anyone but her killer", () => {
  const { A, B, C, D } = scene("gan_ning, hand slash", "bu_lianshi 1", "lu_meng", "huang_gai 2");
  A.uses("slash", B);
  expect(B.awaits("zhuiyi").options[0].targets.from).toEqual([C.seat, D.seat]);
  B.invokes("zhuiyi", D);
  expect([D.hp, D.handSize]).toEqual([3, 3]);
});

test("with no killer she may choose anyone", () => {
  const { A, B } = scene("zhang_chunhua, hand slash", "bu_lianshi 1", "lu_meng", "huang_gai");
  A.uses("slash", B);
  B.invokes("zhuiyi", A);
  expect(A.handSize).toBe(3);
});
