// A seat as plain data, and triggers that say whom they hear.
import { describe, expect, test } from "vitest";
import { ruleset } from "../index.ts";
import { become, changeMaxHp, gainSkill, loseSkills, moveCards, pileOf, putOnPile, turnOver } from "../pack.ts";
import { facesOf, plainHero, plainPack, testing, words } from "../testing/plain.ts";

const skill = (id, fields) => ({ id, name: words(id), text: words(id), ...fields });

/** A's hero has these skills. */
function sceneWith(skills, first, ...rest) {
  const pack = { ...plainPack, heroes: [...plainPack.heroes, plainHero("sage", { skills })] };
  return testing(ruleset([pack])).scene(first, ...rest);
}

/** A skill whose play action does this. */
const doing = (run, fields) =>
  skill("deed", {
    action: { offers: () => [{}], run: ({ duel, owner }) => run(duel, owner) ?? [] },
    ...fields,
  });

describe("a trigger", () => {
  test.each([
    ["on", [0]],
    ["onOthers", [1]],
    ["onAnyone", [0, 1]],
  ])("under %s hears the uses of seats %j", (whom, seats) => {
    const heard = [];
    const ear = skill("ear", { [whom]: { cardUsed: (_, __, whose) => void heard.push(whose.seat) } });
    const { A, B } = sceneWith([ear], "sage, hand slash", "soldier, hand dodge");
    A.uses("slash", B);
    B.uses("dodge");
    expect([B.hp, heard]).toEqual([4, seats]);
  });

  test("runs in action order among players, whoever's moment it is", () => {
    const heard = [];
    const ear = skill("ear", { onAnyone: { damageTaken: ({ owner }) => void heard.push(owner.seat) } });
    const { B, C } = sceneWith([ear], "sage", "sage, hand slash", "sage", "sage", { turn: 1 });
    B.uses("slash", C);
    expect([C.hp, heard]).toEqual([3, [1, 2, 3, 0]]);
  });

  test("that is gained during a timing still runs in it, and one that is lost doesn't", () => {
    const heard = [];
    const noting = (id) => skill(id, { on: { cardUsed: () => void heard.push(id) } });
    function* swap({ duel, owner }) {
      yield* gainSkill(duel, owner, "new");
      yield* loseSkills(duel, owner, ["old"]);
    }
    const { A, game } = sceneWith(
      [skill("swap", { grants: [noting("new")], on: { cardUsed: swap } }), noting("old")],
      "sage, hand windfall",
      "soldier",
    );
    A.uses("windfall");
    expect([game.view().seats[0].skills, heard]).toEqual([["swap", "new"], ["new"]]);
  });
});

describe.each([false, true])("a pile that is secret: %s", (secret) => {
  const piles = { notes: { name: words("Notes"), secret } };
  const stow = (duel, owner) => putOnPile(duel, owner, "notes", owner.hand);

  test("is no part of the hand, and shows its cards only to those who may see them", () => {
    const { A, B, game } = sceneWith([doing(stow, { piles })], "sage, hand peach♥3 dodge♦2", "soldier");
    A.invokes("deed");
    const cards = pileOf(A.player, "notes");
    expect([A.handSize, facesOf(cards)]).toEqual([0, "peach♥3 dodge♦2"]);
    expect(game.view(A).seats[0].piles).toEqual({ notes: { count: 2, cards } });
    for (const viewer of [B, null])
      expect(game.view(viewer).seats[0].piles).toEqual({ notes: { count: 2, cards: secret ? undefined : cards } });
  });

  test("gives a card back to the hand as openly as it holds it", () => {
    function* stowAndTake(duel, owner) {
      yield* stow(duel, owner);
      yield* moveCards(duel, {
        cards: pileOf(owner, "notes").slice(0, 1),
        from: owner,
        to: "hand",
        receiver: owner,
        reason: "gain",
      });
    }
    const { A, B, game } = sceneWith([doing(stowAndTake, { piles })], "sage, hand peach♥3 dodge♦2", "soldier");
    A.invokes("deed");
    expect([A.hand, game.view(B).seats[0].piles.notes.count]).toEqual(["peach♥3", 1]);
    expect(game.events("moved", B).at(-1)).toMatchObject({
      fromPile: "notes",
      cards: secret ? undefined : A.player.hand,
    });
  });

  test("is discarded with its skill, and at its owner's death", () => {
    function* stowAndLose(duel, owner) {
      yield* stow(duel, owner);
      yield* loseSkills(duel, owner, ["deed"]);
    }
    const lost = sceneWith([doing(stowAndLose, { piles })], "sage, hand peach♥3", "soldier");
    lost.A.invokes("deed");
    expect([lost.game.discard, lost.game.view().seats[0].piles]).toEqual(["peach♥3", {}]);

    const { A, B, game } = sceneWith(
      [doing(stow, { piles })],
      "sage 1, hand dodge♦2",
      "soldier, hand slash",
      "archer",
      "rider",
    );
    A.invokes("deed");
    A.endsPlay();
    B.uses("slash", A);
    expect([A.alive, game.discard.includes("dodge♦2"), game.view().seats[0].piles]).toEqual([false, true, {}]);
  });
});

test("a counter outlasts the turn, and other marks don't", () => {
  function count(duel, owner) {
    duel.mark(owner, "rage", 2);
    duel.mark(owner, "haste");
  }
  const { A, game } = sceneWith([doing(count, { counters: { rage: words("Rage") } })], "sage", "soldier");
  A.invokes("deed");
  A.endsPlay();
  expect(game.view().seats[0].marks).toEqual({ rage: 2 });
});

test("a player who is face down turns face up in place of their turn", () => {
  const { A, B, game } = sceneWith([doing((duel) => turnOver(duel, duel.at(1)))], "sage", "soldier");
  A.invokes("deed");
  expect(game.view().seats[1].faceDown).toBe(true);
  A.endsPlay();
  expect([game.turn, B.handSize, game.view().seats[1].faceDown, game.view().round]).toEqual([0, 0, false, 3]);
});

test("cards go by the gender that a seat has now, not its hero's", () => {
  const change = (duel, owner) => become(duel, owner, "wu", "female");
  const { A, B, game } = sceneWith([doing(change)], "sage, hand slash, equipped double_swords", "soldier");
  A.invokes("deed");
  A.uses("slash", B);
  expect(A.asked).toEqual(["double_swords"]);
  expect(game.view().seats[0]).toMatchObject({ gender: "female", kingdom: "wu" });
});

test.each([
  [1, { hp: 3, maxHp: 5 }],
  [-2, { hp: 2, maxHp: 2 }],
])("max hp changed by %i never heals, and caps hp", (change, expected) => {
  const { A, game } = sceneWith([doing((duel, owner) => changeMaxHp(duel, owner, change))], "sage 3", "soldier");
  A.invokes("deed");
  expect(game.view().seats[0]).toMatchObject(expected);
});
