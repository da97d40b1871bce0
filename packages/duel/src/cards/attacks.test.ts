import { expect, test } from "vitest";
import { hps, scene } from "../testing/scene.ts";

test("in a Duel the first who plays no Slash takes 1 from the other, and played Slashes aren't counted", () => {
  const { A, B, C, game } = scene(
    "lu_meng, hand duel slash slash",
    "gan_ning",
    "zhang_fei, hand slash fire_slash",
    "huang_gai",
  );
  A.uses("duel", C);
  C.plays("slash");
  A.plays("slash");
  C.plays("fire_slash");
  expect(game.events("damaged")).toMatchObject([{ seat: A.seat, source: C.seat, card: "duel" }]);
  expect(A.canUse("slash", B)).toBe(true);
});

test("Barbarians asks each other player for a Slash, teammates too", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand barbarians",
    "gan_ning, hand slash",
    "zhang_fei, hand dodge",
    "huang_gai",
  );
  A.uses("barbarians");
  B.plays("slash");
  expect(hps(A, B, C, D)).toEqual([4, 4, 3, 3]);
});

test("Arrows asks each other player for a Dodge, which Eight Trigrams can supply", () => {
  const { A, B, C, D } = scene(
    "lu_meng, hand arrows",
    "gan_ning, hand dodge",
    "zhang_fei, hand slash",
    "huang_gai, equipped eight_trigrams",
    { deck: "peach♥3" },
  );
  A.uses("arrows");
  B.plays("dodge");
  D.invokes("eight_trigrams");
  expect(hps(A, B, C, D)).toEqual([4, 4, 3, 4]);
});

test("a card whose user dies goes on with no source", () => {
  const { A, B, game } = scene("lu_meng 1, hand barbarians", "xiahou_dun", "zhang_fei", "huang_gai", {
    deck: "slash♠7",
  });
  A.uses("barbarians");
  B.invokes("ganglie");
  expect(game.events("damaged").map(({ source }) => source)).toEqual([A.seat, B.seat, undefined, undefined]);
  expect(game.turn).toBe(B.seat);
});

test("Fire Attack's target chooses the card to show, and keeps it", () => {
  const { A, B } = scene("lu_meng, hand fire_attack peach♥3", "gan_ning, hand slash♠7 dodge♥2");
  A.uses("fire_attack", B);
  B.chooses("slash");
  expect([A.asked.at(-1), B.hp, B.hand]).toEqual(["fire_attack", 4, "slash♠7 dodge♥2"]);
});

test("Fire Attack on oneself may burn the card shown", () => {
  const { A, game } = scene("lu_meng, hand fire_attack dodge♦2", "gan_ning");
  A.uses("fire_attack", A);
  A.chooses("dodge");
  expect(game.events("damaged")).toMatchObject([{ seat: A.seat, element: "fire" }]);
});

test("Fire Attack needs a target with a card besides itself", () => {
  const { A } = scene("lu_meng, hand fire_attack", "gan_ning");
  expect(A.whyNot("fire_attack")).toBe("no_target");
});

test("Fire Attack does nothing to a hand that the window emptied", () => {
  const { A, B, game } = scene("lu_meng, hand fire_attack nullify dodge", "gan_ning, hand nullify");
  A.uses("fire_attack", B);
  B.uses("nullify");
  A.uses("nullify");
  expect(game.events("shown")).toEqual([]);
});

test("Borrowed Sword names a holder of a weapon, and a victim in their range", () => {
  const { A, B, C, game } = scene(
    "lu_meng, hand borrowed_sword",
    "gan_ning, hand slash, equipped crossbow",
    "zhang_fei",
    "huang_gai",
  );
  expect(A.awaits("play").options).toMatchObject([
    { with: B.seat, targets: { from: [A.seat, C.seat] } },
    { id: "pass" },
  ]);
  A.uses("borrowed_sword", C);
  B.uses("slash");
  expect(game.events("damaged")).toMatchObject([{ seat: C.seat, source: B.seat }]);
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
