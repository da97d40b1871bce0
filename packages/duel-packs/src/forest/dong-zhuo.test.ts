import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

test("jiuchi makes Wine of a ♠, once a turn", () => {
  const { A, B } = scene("dong_zhuo, hand duel♠1 snatch♠3 slash♦6", "gan_ning");
  A.invokes("jiuchi", "duel");
  expect(A.canInvoke("jiuchi", "snatch")).toBe(false);
  A.uses("slash", B);
  expect(B.hp).toBe(2);
});

test("and as often as he needs for rescue", () => {
  const { A, B } = scene("gan_ning, hand wine♣3 slash♦6", "dong_zhuo 1, hand duel♠1 snatch♠3");
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("jiuchi", "duel");
  B.invokes("jiuchi", "snatch");
  expect([B.alive, B.hp]).toEqual([true, 1]);
});

test.each([
  ["dong_zhuo", "zhen_ji", 2],
  ["zhen_ji", "dong_zhuo", 7],
  ["dong_zhuo", "gan_ning", 4],
])("under roulin, one Dodge against %s leaves %s with %i hp", (user, target, hp) => {
  const { A, B } = scene(`${user}, hand slash`, `${target}, hand dodge`);
  A.uses("slash", B);
  B.uses("dodge");
  expect(B.hp).toBe(hp);
});

test("a Duel takes one Slash", () => {
  const { A, B } = scene("dong_zhuo, hand duel", "zhen_ji, hand slash");
  A.uses("duel", B);
  B.plays("slash");
  expect(hps(A, B)).toEqual([7, 3]);
});

test.each([
  ["hp", [5, 8]],
  ["max_hp", [6, 7]],
])("benghuai costs him %s, as he chooses", (choice, left) => {
  const { A } = scene("dong_zhuo 6", "gan_ning");
  A.endsPlay();
  A.chooses({ choice });
  expect([A.hp, A.maxHp]).toEqual(left);
});

test("a tie for the least hp spares him", () => {
  const { A, B, game } = scene("dong_zhuo 4", "gan_ning");
  A.endsPlay();
  expect([A.asked, game.turn]).toEqual([[], B.seat]);
});

test.each([
  ["slash♠8", 5],
  ["slash♣2", 4],
])("baonue lets a Qun hero who has damaged even him judge: %s leaves him %i hp", (deck, hp) => {
  const { A, B } = scene("lord dong_zhuo 5", "rebel hua_tuo, hand slash♠7", "loyalist lu_meng", "renegade huang_gai", {
    mode: "identity",
    turn: 1,
    deck,
  });
  B.uses("slash", A);
  B.chooses();
  expect(A.hp).toBe(hp);
});
