import { expect, test } from "vitest";
import { hps, scene } from "../testing/index.ts";

const withPowers = (count) => (duel) => {
  duel.at(0).piles = { power: duel.deck.splice(-count) };
};

test("quanji sets a card aside for each point, and raises his hand limit", () => {
  const { A, B, game } = scene("gan_ning, hand wine slash", "zhong_hui, hand axe", { deck: "dodge♦2 dodge♦3" });
  A.uses("wine");
  A.uses("slash", B);
  B.invokes("quanji");
  expect(B.awaits("quanji").options).toHaveLength(1);
  B.chooses("axe");
  B.invokes("quanji");
  B.chooses("dodge♦3");
  A.endsPlay();
  B.endsPlay();
  expect([B.pile("power"), B.hp, B.handSize, game.turn]).toEqual(["axe♦5 dodge♦3", 2, 3, 0]);
});

test.each([
  ["heal", 3, 2],
  ["draw", 2, 4],
])("zili awakens at three Powers, once: %s", (choice, hp, cards) => {
  const { A, B } = scene("zhong_hui 2", "gan_ning", { from: "start", before: withPowers(3) });
  A.chooses({ choice });
  expect([A.hp, A.handSize, A.skills, A.player.piles.power.length]).toEqual([
    hp,
    cards,
    ["quanji", "zili", "paiyi"],
    3,
  ]);
  A.endsPlay();
  B.endsPlay();
  expect(A.maxHp).toBe(3);
});

test("two Powers are too few", () => {
  expect(scene("zhong_hui", "gan_ning", { from: "start", before: withPowers(2) }).A.maxHp).toBe(4);
});

test.each([
  [0, "", [3, 4]],
  [1, "", [3, 4]],
  [1, ", hand slash slash slash", [3, 3]],
])("paiyi on seat %i%s hurts only one who then holds more", (seat, hand, after) => {
  const { A, B } = scene("zhong_hui", `gan_ning${hand}`, { from: "start", before: withPowers(3) });
  const target = [A, B][seat];
  const held = target.handSize;
  A.invokes("paiyi", A.pile("power").split(" ")[0], target);
  expect([target.handSize - held, hps(A, B), A.player.piles.power.length]).toEqual([2, after, 2]);
});

test("his Powers are discarded when he dies", () => {
  const { A, B, game } = scene("zhong_hui 1", "gan_ning, hand slash", "lu_meng", "huang_gai", {
    turn: 1,
    before: withPowers(2),
  });
  B.uses("slash", A);
  expect([A.player.piles, game.settled().discard.length]).toEqual([{}, 3]);
});
