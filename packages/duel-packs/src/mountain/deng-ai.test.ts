import { distance } from "@taoyuan/duel/pack";
import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

/** He starts his turn with the deck's top cards as Fields. */
const withFields = (count) => ({
  from: "start",
  before: (duel) => (duel.at(0).piles = { fields: duel.deck.splice(0, count) }),
});

test.each([
  ["slash♠8", "slash♠8"],
  ["peach♥3", ""],
])("tuntian judges before his Dodge takes effect, and %s makes the Fields '%s'", (deck, fields) => {
  const { A, B, game } = scene("gan_ning, hand slash♠7", "deng_ai, hand dodge", { deck });
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("tuntian");
  expect(B.pile("fields")).toBe(fields);
  expect(game.events().flatMap(({ type }) => (["judged", "cancelled"].includes(type) ? type : []))).toEqual([
    "judged",
    "cancelled",
  ]);
});

test("it comes neither in his own turn, nor for a delayed trick", () => {
  const { A, B } = scene("deng_ai, hand slash♠7, judgement lightning", "gan_ning, hand dismantle♠3");
  A.uses("slash", B);
  A.endsPlay();
  B.uses("dismantle♠3", A);
  expect([A.judgement, A.asked]).toEqual(["", []]);
});

test("each Field brings others nearer", () => {
  const { A, C, game } = scene("deng_ai", "gan_ning", "lu_meng, equipped dilu", "huang_gai", withFields(1));
  expect([distance(game.settled(), A.player, C.player), A.skills]).toEqual([2, ["tuntian", "zaoxian"]]);
});

test("three Fields awaken him, and jixi spends them without limit, and stays", () => {
  const { A, B } = scene("deng_ai", "gan_ning, hand wine♠3 wine♠9 wine♣3", {
    deck: "slash♠7 slash♠8 slash♠9",
    ...withFields(3),
  });
  for (const field of ["slash♠7", "slash♠8", "slash♠9"]) A.invokes("jixi", field, B);
  expect([A.maxHp, B.handSize, A.pile("fields"), A.skills]).toEqual([3, 0, "", ["tuntian", "zaoxian", "jixi"]]);
});

test("the Field that is spent no longer counts for distance, and keeps its colour", () => {
  const seats = ["deng_ai", "jia_xu, hand wine♠3", "lu_meng, hand wine♠9, equipped dilu", "huang_gai"];
  const { A, B, C } = scene(...seats, { deck: "slash♠7 slash♠8 dodge♦2", ...withFields(3) });
  expect([A.canInvoke("jixi", "slash♠7", B), A.canInvoke("jixi", "slash♠7", C)]).toEqual([false, true]);
  A.invokes("jixi", "dodge♦2", B);
  expect(A.canInvoke("jixi", "slash♠7", C)).toBe(false);
});
