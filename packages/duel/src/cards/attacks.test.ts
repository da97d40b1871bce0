import { expect, test } from "vitest";
import { hps, scene } from "../testing/plain.ts";

test("in a Duel the first who plays no Slash takes 1 from the other, and played Slashes aren't counted", () => {
  const { A, B, C, game } = scene("soldier, hand duel slash slash", "archer", "scout, hand slash fire_slash", "rider");
  A.uses("duel", C);
  C.plays("slash");
  A.plays("slash");
  C.plays("fire_slash");
  expect(game.events("damaged")).toMatchObject([{ seat: A.seat, source: C.seat, card: "duel" }]);
  expect(A.canUse("slash", B)).toBe(true);
});

test("Barbarians asks each other player for a Slash, teammates too", () => {
  const { A, B, C, D } = scene("soldier, hand barbarians", "archer, hand slash", "scout, hand dodge", "rider");
  A.uses("barbarians");
  B.plays("slash");
  expect(hps(A, B, C, D)).toEqual([4, 4, 3, 3]);
});

test("Arrows asks each other player for a Dodge, which Eight Trigrams can supply", () => {
  const { A, B, C, D } = scene(
    "soldier, hand arrows",
    "archer, hand dodge",
    "scout, hand slash",
    "rider, equipped eight_trigrams",
    { deck: "peach♥3" },
  );
  A.uses("arrows");
  B.plays("dodge");
  D.invokes("eight_trigrams");
  expect(hps(A, B, C, D)).toEqual([4, 4, 3, 4]);
});

test("Fire Attack's target chooses the card to show, and keeps it", () => {
  const { A, B } = scene("soldier, hand fire_attack peach♥3", "archer, hand slash♠7 dodge♥2");
  A.uses("fire_attack", B);
  B.chooses("slash");
  expect([A.asked.at(-1), B.hp, B.hand]).toEqual(["fire_attack", 4, "slash♠7 dodge♥2"]);
});

test("Fire Attack on oneself may burn the card shown", () => {
  const { A, game } = scene("soldier, hand fire_attack dodge♦2", "archer");
  A.uses("fire_attack", A);
  A.chooses("dodge");
  expect(game.events("damaged")).toMatchObject([{ seat: A.seat, element: "fire" }]);
});

test("Fire Attack needs a target with a card besides itself", () => {
  const { A } = scene("soldier, hand fire_attack", "archer");
  expect(A.whyNot("fire_attack")).toBe("no_target");
});

test("Fire Attack does nothing to a hand that the window emptied", () => {
  const { A, B, game } = scene("soldier, hand fire_attack nullify dodge", "archer, hand nullify");
  A.uses("fire_attack", B);
  B.uses("nullify");
  A.uses("nullify");
  expect(game.events("shown")).toEqual([]);
});

test("Borrowed Sword names a holder of a weapon, and a victim in their range", () => {
  const { A, B, C, game } = scene(
    "soldier, hand borrowed_sword",
    "archer, hand slash, equipped crossbow",
    "scout",
    "rider",
  );
  expect(A.awaits("play").options).toMatchObject([
    { with: B.seat, targets: { from: [A.seat, C.seat] } },
    { id: "pass" },
  ]);
  A.uses("borrowed_sword", C);
  B.uses("slash");
  expect(game.events("damaged")).toMatchObject([{ seat: C.seat, source: B.seat }]);
});
