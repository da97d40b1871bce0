import { expect, test } from "vitest";
import { facesOf, hps, scene } from "../testing/index.ts";

test("1. the Crossbow does not erase the count", () => {
  const { A, B, game } = scene("gan_ning, hand slash♠7 slash♠8 slash♠9 axe♦5, equipped crossbow♣1", "lu_meng");
  A.uses("slash♠7", B);
  A.uses("slash♠8", B);
  A.uses("axe");
  expect(B.hp).toBe(2);
  expect(game.discard).toContain("crossbow♣1");
  expect(A.whyNot("slash♠9")).toBe("limit_reached");
});

test("2. range is not distance", () => {
  const { A, B } = scene("lu_meng, hand slash♠7 snatch♠3 qinggang_sword♠6", "gan_ning, equipped dilu♣5");
  expect([A.whyNot("slash"), A.whyNot("snatch")]).toEqual(["out_of_range", "out_of_range"]);
  A.uses("qinggang_sword");
  expect([A.canUse("slash", B), A.canUse("snatch", B)]).toEqual([true, false]);
});

test("3. a spent card gives no reach", () => {
  const { A, B } = scene("guan_yu, hand dodge♦2, equipped chitu♥5", "gan_ning, equipped jueying♠5");
  expect(A.canInvoke("wusheng", "chitu", B)).toBe(false);
  A.invokes("wusheng", "dodge", B);
  expect(B.hp).toBe(3);
});

test("4. Dragon Blade follows an Eight Trigrams Dodge", () => {
  const { A, B } = scene(
    "lu_meng, hand slash♠7 slash♠8, equipped dragon_blade♠5",
    "gan_ning, equipped eight_trigrams♣2",
    { deck: "peach♥3 slash♣3" },
  );
  A.uses("slash♠7", B);
  B.invokes("eight_trigrams");
  A.uses("slash♠8");
  B.invokes("eight_trigrams");
  expect(B.hp).toBe(3);
});

test("5. Wine does not carry to a follow-up", () => {
  const { A, B } = scene("lu_meng, hand wine♠3 slash♠7 slash♠8, equipped dragon_blade♠5", "gan_ning, hand dodge♦2");
  A.uses("wine");
  A.uses("slash♠7", B);
  B.uses("dodge");
  A.uses("slash♠8");
  expect(B.hp).toBe(3);
});

test("6. the Axe keeps the Wine bonus", () => {
  const { A, B } = scene(
    "lu_meng, hand wine♠3 slash♠7 dodge♦3, equipped axe♦5 chitu♥5",
    "gan_ning, equipped eight_trigrams♣2",
    { deck: "peach♥3" },
  );
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("eight_trigrams");
  expect(facesOf(A.awaits("axe").options[0].cards.from)).toBe("dodge♦3 chitu♥5");
  A.invokes("axe", "dodge chitu");
  expect(B.hp).toBe(2);
});

test("7. no effect is not a Dodge", () => {
  const { A, B } = scene(
    "pang_de, hand thunder_slash♠4 slash♥10 dodge♦3, equipped axe♦5",
    "gan_ning, hand dodge♦2, equipped renwang_shield♣2",
  );
  A.uses("thunder_slash", B);
  expect(B.hp).toBe(4);
  expect([A.asked, B.asked]).toEqual([[], []]);
  expect(A.whyNot("slash")).toBe("limit_reached");
});

test("8. a Spear Slash has a colour only if its cards share one", () => {
  const { A, B } = scene(
    "zhang_fei, hand dismantle♠3 snatch♠4 duel♣1 dodge♦3, equipped serpent_spear♠12",
    "gan_ning, equipped renwang_shield♣2",
  );
  A.invokes("serpent_spear", "dismantle snatch", B);
  expect(B.hp).toBe(4);
  A.invokes("serpent_spear", "duel dodge", B);
  expect(B.hp).toBe(3);
});

test("9. the Fan against Vine Armour", () => {
  const { A, B, game } = scene("zhang_fei, hand slash♠7 slash♠8, equipped fan♦1", "gan_ning, equipped vine_armor♠2");
  A.uses("slash♠7", B);
  expect(B.hp).toBe(4);
  A.invokes("fan", "slash♠8", B);
  expect(game.events("damaged")).toMatchObject([{ amount: 2, element: "fire", hp: 2 }]);
});

test("10. Qinggang Sword removes Vine Armour's weakness too", () => {
  const { A, B } = scene(
    "zhang_fei, hand slash♠7 fire_slash♥4 fire_attack♥2 dodge♦3, equipped qinggang_sword♠6",
    "gan_ning, hand slash♦6, equipped vine_armor♠2",
  );
  A.uses("slash", B);
  expect(B.hp).toBe(3);
  A.uses("fire_slash", B);
  expect(B.hp).toBe(2);
  A.uses("fire_attack", B);
  A.chooses("dodge♦3");
  expect([B.hp, B.alive]).toEqual([0, false]);
});

test("11. Qinggang Sword switches off bazhen", () => {
  const { A, B } = scene("lu_meng, hand slash♠7, equipped qinggang_sword♠6", "wolong");
  A.uses("slash", B);
  expect(B.asked).toEqual([]);
  expect(B.hp).toBe(2);
});

test("12. bonuses add, then Silver Lion caps", () => {
  const { A, B } = scene("xu_chu, hand wine♠3 slash♠7, equipped guding_blade♠1", "gan_ning, equipped silver_lion♣1", {
    from: "start",
  });
  A.invokes("luoyi");
  A.uses("wine♠3");
  A.uses("slash♠7", B);
  expect(B.hp).toBe(3);
});

test("12. without the Silver Lion the damage is 4", () => {
  const { A, B } = scene("xu_chu, hand wine♠3 slash♠7, equipped guding_blade♠1", "gan_ning", { from: "start" });
  A.invokes("luoyi");
  A.uses("wine♠3");
  A.uses("slash♠7", B);
  expect(B.hp).toBe(0);
});

test("13. Silver Lion heals once on leaving", () => {
  const { A, game } = scene("gan_ning 1, hand vine_armor♠2, equipped silver_lion♣1", "lu_meng");
  A.uses("vine_armor");
  expect(A.hp).toBe(2);
  expect(game.discard).toBe("silver_lion♣1");
});

test("14. Ice Sword discards one card at a time", () => {
  const { A, B, game } = scene("lu_meng, hand slash♠7, equipped ice_sword♠2", "lu_xun, hand peach♥3", {
    deck: "dodge♦2 dodge♦3",
  });
  A.uses("slash", B);
  A.invokes("ice_sword", "hand");
  B.invokes("lianying");
  B.invokes("lianying");
  expect(game.discard).toBe("peach♥3 dodge♦2 slash♠7");
  expect([B.hand, B.hp]).toEqual(["dodge♦3", 3]);
});

test("15. prevented damage does nothing else", () => {
  const { A, B } = scene("wei_yan 2, hand fire_slash♥4, equipped ice_sword♠2", "guo_jia, chained, hand slash♣3");
  A.uses("fire_slash", B);
  A.invokes("ice_sword", "hand");
  expect([B.hand, B.hp, B.chained]).toEqual(["", 3, true]);
  expect(B.asked).not.toContain("yiji");
  expect(A.hp).toBe(2);
});

test("16. Kylin Bow comes before the damage", () => {
  const { A, B } = scene("wei_yan 2, hand slash♠7, equipped kylin_bow♥5", "gan_ning, equipped dilu♣5");
  A.uses("slash", B);
  A.invokes("kylin_bow", "dilu");
  expect(hps(A, B)).toEqual([3, 3]);
});

test("16. without the Bow the distance stays 2", () => {
  const { A, B } = scene("wei_yan 2, hand slash♠7, equipped kylin_bow♥5", "gan_ning, equipped dilu♣5");
  A.uses("slash", B);
  A.declines("kylin_bow");
  expect(hps(A, B)).toEqual([2, 3]);
});

test("17. an Empty City after Double Swords comes too late", () => {
  const { A, B } = scene("zhen_ji, hand slash♠7, equipped double_swords♠2", "zhuge_liang, hand peach♥3");
  A.uses("slash", B);
  A.invokes("double_swords");
  B.chooses("peach");
  expect(B.hp).toBe(2);
  expect(A.hand).toBe("");
});

test("18. the Halberd needs the last hand card", () => {
  const { A, B, C, D, game } = scene(
    "lu_meng, hand slash♠7 wine♠3, equipped halberd♦12",
    "gan_ning",
    "zhang_fei, hand dodge♦2",
    "huang_gai",
  );
  expect(A.canUse("slash", B, C)).toBe(false);
  A.uses("wine");
  A.uses("slash", D, C, B);
  C.uses("dodge");
  expect(game.events("damaged")).toMatchObject([{ seat: B.seat }, { seat: D.seat }]);
  expect(hps(B, C, D)).toEqual([2, 4, 2]);
});
