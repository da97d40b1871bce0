// Cards and phases as heroes' skills meet them.
import { expect, test } from "vitest";
import { scene } from "../testing/index.ts";

test("a card whose user dies goes on with no source", () => {
  const { A, B, game } = scene("lu_meng 1, hand barbarians", "xiahou_dun", "zhang_fei", "huang_gai", {
    deck: "slash♠7",
  });
  A.uses("barbarians");
  B.invokes("ganglie");
  expect(game.events("damaged").map(({ source }) => source)).toEqual([A.seat, B.seat, undefined, undefined]);
  expect(game.turn).toBe(B.seat);
});

test("Borrowed Sword takes the weapon if the victim is no longer a legal target", () => {
  const { A, B, C } = scene(
    "lu_meng, hand borrowed_sword nullify",
    "gan_ning, hand slash, equipped axe",
    "zhuge_liang, hand nullify",
    "huang_gai",
  );
  A.uses("borrowed_sword", C);
  C.uses("nullify");
  A.uses("nullify");
  expect(A.hand).toBe("axe♦5");
  expect(B.asked).not.toContain("borrowed_sword");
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

test("the Halberd does nothing for a Slash made of equipment", () => {
  const { A, B, C } = scene("guan_yu, equipped halberd chitu", "gan_ning", "zhang_fei", "huang_gai");
  expect([A.canInvoke("wusheng", "chitu", B), A.canInvoke("wusheng", "chitu", B, C)]).toEqual([true, false]);
});

test("the Fan works on a converted Slash, unless it is itself the card", () => {
  const { A, B } = scene("guan_yu, hand dodge, equipped fan", "gan_ning, equipped vine_armor");
  expect(A.canInvoke("wusheng", "fan", { via: "fan" }, B)).toBe(false);
  A.invokes("wusheng", "dodge", { via: "fan" }, B);
  expect(B.hp).toBe(2);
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

test("death discards everything and sets off nothing", () => {
  const { A, B, game } = scene(
    "lu_meng, hand slash",
    "sun_shangxiang 1, chained, hand duel♠1, equipped silver_lion, judgement lightning♠1",
    "zhang_fei",
    "huang_gai",
  );
  A.uses("slash", B);
  expect(game.discard).toContain("duel♠1 silver_lion♣1 lightning♠1");
  expect([B.hp, B.chained]).toEqual([0, false]);
  expect(B.asked).not.toContain("xiaoji");
});

function firstTurnsPhases(game) {
  const events = game.events();
  const nextTurn = events.filter(({ type }) => type === "turn_began")[1];
  const firstTurn = nextTurn ? events.slice(0, events.indexOf(nextTurn)) : events;
  return firstTurn.flatMap(({ type, phase }) => (type === "phase_began" ? phase : []));
}

test("a turn has six phases and draws two", () => {
  const { A, game } = scene("lu_meng", "gan_ning", { from: "start", deck: "slash♠7 dodge♦2" });
  A.endsPlay();
  expect(A.hand).toBe("slash♠7 dodge♦2");
  expect(firstTurnsPhases(game)).toEqual(["draw", "play"]);
});

test("the phases come in order, and each is told if something happens in it", () => {
  const busy = "zhen_ji 1, hand dodge dodge, judgement lightning";
  const { A, game } = scene(busy, "gan_ning", { from: "start", deck: "dodge♦2" });
  A.endsPlay();
  expect(firstTurnsPhases(game)).toEqual(["prepare", "judgement", "draw", "play", "discard"]);

  const late = scene("diao_chan", "gan_ning");
  late.A.endsPlay();
  expect(firstTurnsPhases(late.game)).toEqual(["play", "finish"]);
});
