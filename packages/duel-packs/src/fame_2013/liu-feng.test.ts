import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

/** He takes a Dodge from B and the horse from C, and it is then B's turn. */
function grudges(second = "gan_ning, hand dodge♦2") {
  const cast = scene("liu_feng, equipped renwang_shield", second, "lu_meng, equipped dilu", "huang_gai", {
    from: "start",
    deck: "peach♥3 peach♥4 slash♠7 duel",
  });
  cast.A.invokes("xiansi", cast.B, cast.C);
  return cast;
}

test("xiansi takes a card from each of two players, in the open", () => {
  const { A, B, C, game } = grudges();
  expect([A.pile("grudges"), B.handSize, C.equipped]).toEqual(["dodge♦2 dilu♣5", 0, ""]);
  expect(game.view().seats[0].piles.grudges.cards).toHaveLength(2);
});

test("he may take a card of his own choice from himself", () => {
  const { A } = scene("liu_feng, hand axe dodge", "gan_ning", { from: "start" });
  A.invokes("xiansi", A);
  A.chooses("axe");
  expect(A.pile("grudges")).toBe("axe♦5");
});

test("two Grudges are a counted Slash with no colour, on him alone", () => {
  const { A, B, C } = grudges("gan_ning, hand slash♠8");
  A.endsPlay();
  expect(B.canInvoke("xiansi", "slash dilu", C)).toBe(false);
  B.invokes("xiansi", "slash dilu", A);
  expect([A.hp, A.pile("grudges"), B.whyNot("slash")]).toEqual([3, "", "limit_reached"]);
});

test("it needs range, and cannot be played", () => {
  const { A, B, C } = grudges();
  A.endsPlay();
  B.uses("duel", C);
  expect(C.asked).toEqual([]);
  B.endsPlay();
  expect(C.canInvoke("xiansi", "dodge dilu", A)).toBe(false);
});

test("it answers Borrowed Sword", () => {
  const { A, B } = scene("liu_feng, hand borrowed_sword", "gan_ning, equipped axe", {
    before: (duel) => Object.assign(duel.at(0), { piles: { grudges: duel.deck.splice(-2) } }),
  });
  const price = A.pile("grudges");
  A.uses("borrowed_sword", { with: B }, A);
  B.invokes("xiansi", price);
  expect([A.hp, B.equipped]).toEqual([3, "axe♦5"]);
});
