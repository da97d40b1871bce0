import { expect, test } from "vitest";
import { facesOf } from "../testing/faces.ts";
import { hps, scene } from "../testing/scene.ts";

test("equipment fills four slots, and replaces what is in its own", () => {
  const { A, game } = scene("lu_meng, hand axe vine_armor♠2 chitu dilu dayuan", "gan_ning");
  for (const card of ["axe", "vine_armor", "chitu", "dilu", "dayuan"]) A.uses(card);
  expect([A.equipped, game.discard]).toEqual(["axe♦5 vine_armor♠2 dilu♣5 dayuan♠13", "chitu♥5"]);
});

test("Double Swords draws against an empty hand, and is not offered against the same gender", () => {
  const { A, B, D } = scene("zhang_fei, hand slash slash, equipped double_swords", "zhen_ji", "lu_meng", "huang_gai", {
    deck: "peach♥3",
  });
  A.uses("slash", D);
  expect(A.asked).toEqual([]);
  A.uses("slash", B);
  A.invokes("double_swords");
  expect(A.hand).toBe("peach♥3");
});

test("Double Swords draws if the target keeps their cards", () => {
  const { A, B } = scene("zhang_fei, hand slash, equipped double_swords", "zhen_ji, hand dodge", { deck: "peach♥3" });
  A.uses("slash", B);
  A.invokes("double_swords");
  B.declines("double_swords");
  expect([A.hand, B.handSize]).toEqual(["peach♥3", 1]);
});

test("Qinggang Sword gets past Renwang Shield, Eight Trigrams and Silver Lion", () => {
  const { A, B, C, D } = scene(
    "zhang_fei, hand slash♠7 slash♠8 slash♠9 wine, equipped qinggang_sword",
    "gan_ning, equipped renwang_shield",
    "lu_meng, equipped eight_trigrams",
    "huang_gai, equipped silver_lion",
  );
  A.uses("slash", B);
  A.uses("slash", C);
  A.uses("wine");
  A.uses("slash", D);
  expect(hps(B, C, D)).toEqual([3, 3, 2]);
  expect(C.asked).toEqual([]);
});

test("armour is back once the Qinggang Slash is dodged", () => {
  const { A, B } = scene(
    "pang_de, hand slash, equipped qinggang_sword",
    "gan_ning 2, hand dodge, equipped silver_lion",
  );
  A.uses("slash", B);
  B.uses("dodge");
  A.invokes("mengjin", "silver_lion");
  expect(B.hp).toBe(3);
});

test("armour is back once the Qinggang Slash has done its damage", () => {
  const { A, B } = scene(
    "zhu_rong, hand slash♠7 duel♦1 slash♦13, equipped qinggang_sword",
    "gan_ning, hand dodge♦2, equipped silver_lion",
  );
  A.uses("slash♠7", B);
  A.invokes("lieren");
  A.chooses("slash♦13");
  expect(B.hp).toBe(4);
});

test("armour is still off while a Dodge's own effects resolve", () => {
  const { A, B } = scene(
    "lu_meng, hand slash, equipped qinggang_sword",
    "zhang_jiao 2, hand dodge, equipped silver_lion",
    { deck: "peach♥3" },
  );
  A.uses("slash", B);
  B.uses("dodge");
  B.invokes("leiji", A);
  B.invokes("guidao", "silver_lion");
  expect(B.hp).toBe(2);
});

test("Ice Sword's second card is not optional, and it never reaches the judgement area", () => {
  const { A, B } = scene(
    "lu_meng, hand slash, equipped ice_sword",
    "gan_ning, hand peach, equipped axe chitu, judgement lightning",
  );
  A.uses("slash", B);
  A.invokes("ice_sword", "axe");
  expect(A.awaits("ice_sword").options).toMatchObject([{ cards: { from: ["hand", 102] } }]);
  A.chooses("chitu");
  expect([B.hp, B.equipped]).toEqual([4, ""]);
});

test("Ice Sword is not offered against a victim with no cards", () => {
  const { A, B } = scene("lu_meng, hand slash, equipped ice_sword", "gan_ning, judgement lightning");
  A.uses("slash", B);
  expect([A.asked, B.hp]).toEqual([[], 3]);
});

test("Dragon Blade can follow up again and again, uncounted", () => {
  const { A, B } = scene("lu_meng, hand slash slash slash, equipped dragon_blade", "gan_ning, hand dodge dodge");
  A.uses("slash", B);
  B.uses("dodge");
  A.uses("slash");
  B.uses("dodge");
  A.uses("slash");
  expect([B.hp, A.player.marks.slash]).toEqual([3, 1]);
});

test("Serpent Spear plays two hand cards as a Slash", () => {
  const { A, B } = scene("lu_meng, hand barbarians", "gan_ning, hand peach dodge, equipped serpent_spear");
  A.uses("barbarians");
  B.invokes("serpent_spear", "peach dodge");
  expect([B.hp, B.hand]).toEqual([4, ""]);
});

test("the Axe is not offered without two other cards", () => {
  const { A, B } = scene("lu_meng, hand slash peach, equipped axe", "gan_ning, hand dodge");
  A.uses("slash", B);
  B.uses("dodge");
  expect(A.asked).toEqual([]);
});

test("the Halberd does nothing for a Slash made of equipment", () => {
  const { A, B, C } = scene("guan_yu, equipped halberd chitu", "gan_ning", "zhang_fei", "huang_gai");
  expect([A.canInvoke("wusheng", "chitu", B), A.canInvoke("wusheng", "chitu", B, C)]).toEqual([true, false]);
});

test("Kylin Bow takes one horse of its owner's choice, and the damage goes on", () => {
  const { A, B } = scene("lu_meng, hand slash, equipped kylin_bow", "gan_ning, equipped axe chitu dilu");
  A.uses("slash", B);
  expect(facesOf(A.awaits("kylin_bow").options[0].cards.from)).toBe("chitu♥5 dilu♣5");
  A.invokes("kylin_bow", "chitu");
  expect([B.hp, B.equipped]).toEqual([3, "axe♦5 dilu♣5"]);
});

test("Guding Blade adds 1 only against an empty hand", () => {
  const { A, B, C } = scene(
    "zhang_fei, hand slash slash, equipped guding_blade",
    "gan_ning, hand peach",
    "lu_meng",
    "huang_gai",
  );
  A.uses("slash", B);
  A.uses("slash", C);
  expect(hps(B, C)).toEqual([3, 2]);
});

test("the Fan leaves the colour, and only works on a plain Slash", () => {
  const { A, B } = scene("lu_meng, hand slash♠7 thunder_slash, equipped fan", "gan_ning, equipped renwang_shield");
  expect(A.canInvoke("fan", "thunder_slash", B)).toBe(false);
  A.invokes("fan", "slash♠7", B);
  expect(B.hp).toBe(4);
});

test("the Fan works on a converted Slash, unless it is itself the card", () => {
  const { A, B } = scene("guan_yu, hand dodge, equipped fan", "gan_ning, equipped vine_armor");
  expect(A.canInvoke("wusheng", "fan", { via: "fan" }, B)).toBe(false);
  A.invokes("wusheng", "dodge", { via: "fan" }, B);
  expect(B.hp).toBe(2);
});

test("after a black card for Eight Trigrams, a Dodge can still be used", () => {
  const { A, B } = scene("lu_meng, hand slash", "gan_ning, hand dodge, equipped eight_trigrams", { deck: "slash♣3" });
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  B.uses("dodge");
  expect([B.hp, B.asked]).toEqual([4, ["eight_trigrams", "respond"]]);
});

test("Renwang Shield lets a red Slash through", () => {
  const { A, B } = scene("lu_meng, hand slash♥10", "gan_ning, equipped renwang_shield");
  A.uses("slash", B);
  expect(B.hp).toBe(3);
});

test("Vine Armour stops Barbarians and Arrows with no window, but not a Thunder Slash", () => {
  const { A, B } = scene(
    "lu_meng, hand barbarians arrows thunder_slash",
    "gan_ning, hand nullify, equipped vine_armor",
  );
  A.uses("barbarians");
  A.uses("arrows");
  expect([B.hp, B.asked]).toEqual([4, []]);
  A.uses("thunder_slash", B);
  expect(B.hp).toBe(3);
});

test("Silver Lion heals when it is taken", () => {
  const { A, B } = scene("lu_meng, hand snatch", "gan_ning 2, equipped silver_lion");
  A.uses("snatch", B);
  expect(B.hp).toBe(3);
});

test.each([
  ["crossbow", 1],
  ["double_swords", 2],
  ["qinggang_sword", 2],
  ["ice_sword", 2],
  ["guding_blade", 2],
  ["dragon_blade", 3],
  ["serpent_spear", 3],
  ["axe", 3],
  ["halberd", 4],
  ["fan", 4],
  ["kylin_bow", 5],
])("%s has a range of %i", (weapon, range) => {
  const others = [
    "gan_ning",
    "xu_chu",
    "guan_yu",
    "huang_gai, equipped hualiu",
    "lu_bu, equipped dilu",
    "zhao_yun",
    "zhang_fei",
  ];
  const { A, B, C, D, E, F } = scene(`lu_meng, hand slash dodge, equipped ${weapon}`, ...others);
  const byDistance = [B, C, D, F, E];
  expect(byDistance.map((target) => A.canUse("slash", target))).toEqual(byDistance.map((_, at) => at < range));
});

test.each(["chitu", "dayuan", "zixing"])("%s brings others nearer, and its rider no nearer to them", (horse) => {
  const { A, B, C } = scene(`lu_meng, hand slash, equipped ${horse}`, "gan_ning", "xu_chu, hand slash", "huang_gai");
  expect(A.canUse("slash", C)).toBe(true);
  A.endsPlay();
  B.endsPlay();
  expect(C.canUse("slash", A)).toBe(false);
});

test.each(["dilu", "jueying", "zhuahuang", "hualiu"])(
  "%s keeps others away, and its rider as near to them",
  (horse) => {
    const { A, B } = scene(`lu_meng, hand slash, equipped ${horse}`, "gan_ning, hand slash");
    expect(A.canUse("slash", B)).toBe(true);
    A.endsPlay();
    expect(B.canUse("slash", A)).toBe(false);
  },
);
