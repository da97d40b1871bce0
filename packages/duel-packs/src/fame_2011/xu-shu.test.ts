import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("wuyan prevents the damage of a Duel that he loses or wins, though he is asked", () => {
  const { A, B } = scene("gan_ning, hand duel duel", "xu_shu, hand slash");
  A.uses("duel", B);
  expect(B.asked).toContain("respond");
  A.uses("duel", B);
  B.plays("slash");
  expect(hps(A, B)).toEqual([4, 3]);
});

test("Lightning does him no harm, and a Slash does", () => {
  const { A, B } = scene("xu_shu, judgement lightning", "gan_ning, hand slash♦6", { from: "start", deck: "slash♠7" });
  A.endsPlay();
  B.uses("slash♦6", A);
  expect(A.hp).toBe(2);
});

test("a Fire Attack spreads past him, and he stays chained", () => {
  const { A, B, C, D } = scene(
    "gan_ning, hand fire_attack dodge♦2",
    "lu_meng, chained, hand dodge♦3",
    "xu_shu, chained",
    "huang_gai, chained",
  );
  A.uses("fire_attack", B);
  A.chooses("dodge");
  expect([...hps(B, C, D), C.chained]).toEqual([3, 3, 3, true]);
});

test("jueqing comes before wuyan", () => {
  const { A, B } = scene("zhang_chunhua, hand duel", "xu_shu");
  A.uses("duel", B);
  expect(B.hp).toBe(2);
});

test.each([
  ["draw", [2, 2, true, true]],
  ["heal", [0, 3, true, true]],
  ["reset", [0, 2, false, false]],
])("jujian lets another player %s", (choice, outcome) => {
  const { A, C } = scene("xu_shu, equipped axe", "lu_meng", "gan_ning 2, chained", "huang_gai", {
    before: (duel) => Object.assign(duel.at(2), { faceDown: true }),
  });
  A.endsPlay();
  A.invokes("jujian", "axe", C);
  C.chooses({ choice });
  expect([C.handSize, C.hp, C.faceDown, C.chained]).toEqual(outcome);
});

test("with only basic cards he is asked, and can only decline", () => {
  const { A } = scene("xu_shu, hand dodge", "gan_ning");
  A.endsPlay();
  expect([A.asked, A.offered]).toEqual([["jujian"], []]);
});
