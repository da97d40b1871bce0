import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/plain.ts";

test("equipment fills four slots, and replaces what is in its own", () => {
  const { A, game } = scene("soldier, hand axe vine_armor♠2 chitu dilu dayuan", "archer");
  for (const card of ["axe", "vine_armor", "chitu", "dilu", "dayuan"]) A.uses(card);
  expect([A.equipped, game.discard]).toEqual(["axe♦5 vine_armor♠2 dilu♣5 dayuan♠13", "chitu♥5"]);
});

test("Qinggang Sword gets past Renwang Shield, Eight Trigrams and Silver Lion", () => {
  const { A, B, C, D } = scene(
    "scout, hand slash♠7 slash♠8 slash♠9 wine, equipped qinggang_sword",
    "archer, equipped renwang_shield",
    "soldier, equipped eight_trigrams",
    "rider, equipped silver_lion",
  );
  A.uses("slash", B);
  A.uses("slash", C);
  A.uses("wine");
  A.uses("slash", D);
  expect(hps(B, C, D)).toEqual([3, 3, 2]);
  expect(C.asked).toEqual([]);
});

test("Ice Sword's second card is not optional, and it never reaches the judgement area", () => {
  const { A, B } = scene(
    "soldier, hand slash, equipped ice_sword",
    "archer, hand peach, equipped axe chitu, judgement lightning",
  );
  A.uses("slash", B);
  A.invokes("ice_sword", "axe");
  expect(A.awaits("ice_sword").options).toMatchObject([{ cards: { from: ["hand", 102] } }]);
  A.chooses("chitu");
  expect([B.hp, B.equipped]).toEqual([4, ""]);
});

test("Ice Sword is not offered against a victim with no cards", () => {
  const { A, B } = scene("soldier, hand slash, equipped ice_sword", "archer, judgement lightning");
  A.uses("slash", B);
  expect([A.asked, B.hp]).toEqual([[], 3]);
});

test("Dragon Blade can follow up again and again, uncounted", () => {
  const { A, B } = scene("soldier, hand slash slash slash, equipped dragon_blade", "archer, hand dodge dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.uses("slash");
  B.uses("dodge");
  A.uses("slash");
  expect([B.hp, A.player.marks.slash]).toEqual([3, 1]);
});

test("Serpent Spear plays two hand cards as a Slash", () => {
  const { A, B } = scene("soldier, hand barbarians", "archer, hand peach dodge, equipped serpent_spear");
  A.uses("barbarians");
  B.invokes("serpent_spear", "peach dodge");
  expect([B.hp, B.hand]).toEqual([4, ""]);
});

test("the Axe is not offered without two other cards", () => {
  const { A, B } = scene("soldier, hand slash peach, equipped axe", "archer, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  expect(A.asked).toEqual([]);
});

test("Kylin Bow takes one horse of its owner's choice, and the damage goes on", () => {
  const { A, B } = scene("soldier, hand slash, equipped kylin_bow", "archer, equipped axe chitu dilu");
  A.uses("slash", B);
  expect(facesOf(A.awaits("kylin_bow").options[0].cards.from)).toBe("chitu♥5 dilu♣5");
  A.invokes("kylin_bow", "chitu");
  expect([B.hp, B.equipped]).toEqual([3, "axe♦5 dilu♣5"]);
});

test("Guding Blade adds 1 only against an empty hand", () => {
  const { A, B, C } = scene("scout, hand slash slash, equipped guding_blade", "archer, hand peach", "soldier", "rider");
  A.uses("slash", B);
  A.uses("slash", C);
  expect(hps(B, C)).toEqual([3, 2]);
});

test("the Fan leaves the colour, and only works on a plain Slash", () => {
  const { A, B } = scene("soldier, hand slash♠7 thunder_slash, equipped fan", "archer, equipped renwang_shield");
  expect(A.canInvoke("fan", "thunder_slash", B)).toBe(false);
  A.invokes("fan", "slash♠7", B);
  expect(B.hp).toBe(4);
});

test("after a black card for Eight Trigrams, a Dodge can still be used", () => {
  const { A, B } = scene("soldier, hand slash", "archer, hand dodge, equipped eight_trigrams", { deck: "slash♣3" });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.uses("dodge");
  expect([B.hp, B.asked]).toEqual([4, ["eight_trigrams", "respond"]]);
});

test("Renwang Shield lets a red Slash through", () => {
  const { A, B } = scene("soldier, hand slash♥10", "archer, equipped renwang_shield");
  A.uses("slash", B);
  expect(B.hp).toBe(3);
});

test("Vine Armour stops Barbarians and Arrows with no window, but not a Thunder Slash", () => {
  const { A, B } = scene("soldier, hand barbarians arrows thunder_slash", "archer, hand nullify, equipped vine_armor");
  A.uses("barbarians");
  A.uses("arrows");
  expect([B.hp, B.asked]).toEqual([4, []]);
  A.uses("thunder_slash", B);
  expect(B.hp).toBe(3);
});

test("Silver Lion heals when it is taken", () => {
  const { A, B } = scene("soldier, hand snatch", "archer 2, equipped silver_lion");
  A.uses("snatch", B);
  expect(B.hp).toBe(3);
});

test.each(["chitu", "dayuan", "zixing"])("%s brings others nearer, and its rider no nearer to them", (horse) => {
  const { A, B, C } = scene(`soldier, hand slash, equipped ${horse}`, "archer", "guard, hand slash", "rider");
  expect(A.canUse("slash", C)).toBe(true);
  A.endsPlay();
  B.endsPlay();
  expect(C.canUse("slash", A)).toBe(false);
});

test.each(["dilu", "jueying", "zhuahuang", "hualiu"])(
  "%s keeps others away, and its rider as near to them",
  (horse) => {
    const { A, B } = scene(`soldier, hand slash, equipped ${horse}`, "archer, hand slash");
    expect(A.canUse("slash", B)).toBe(true);
    A.endsPlay();
    expect(B.canUse("slash", A)).toBe(false);
  },
);
