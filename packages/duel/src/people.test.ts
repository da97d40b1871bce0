// A mode that brings all its own differences: its seats, holders, roles, deck, order of turns, questions and score.
import { playConforming } from "@taoyuan/game/conformance";
import { Event, Prompt, View } from "@taoyuan/protocol/duel";
import { expect, test } from "vitest";
import { randomAction, resolveConfig, ruleset } from "./index.ts";
import { askMust, giveRole, loseSkills, pickHeroes, somePlayers } from "./pack.ts";
import { cardBox, heroesChosen, plainPack, testing, words } from "./testing/plain.ts";

const teamOf = (seat) => seat % 2;
const banner = {
  id: "banner",
  name: words("Banner"),
  text: words("Hand limit +1"),
  adjusts: { handLimit: (limit) => limit + 1 },
};

/** Two people hold two seats each. The sides take turns, and each names which of its heroes goes. */
const pairs = {
  id: "pairs",
  version: 1,
  name: words("Pairs"),
  blurb: words("Two heroes each"),
  text: words("Name who goes next."),
  prompts: { next: words("Who goes next?") },
  seats: { min: 4, max: 4, usual: 4 },
  holders: () => [0, 1, 0, 1],
  teamOf,
  seesHand: (viewer, owner) => teamOf(viewer.seat) === teamOf(owner.seat),
  roles: { captain: { name: words("Captain"), goal: words("Win"), hpBonus: () => 2, skills: [banner] } },
  plays: ({ name }) => name !== "lightning",
  firstSeats: [0],
  heroesNeeded: (seats) => seats * 3,
  chooseHeroes(duel, pools) {
    giveRole(duel, 0, "captain");
    return pickHeroes(duel, duel.living(), pools);
  },
  *nextTurn(duel) {
    const side = duel.living(0).filter(({ seat }) => teamOf(seat) !== teamOf(duel.turn));
    const { targets } = yield* askMust(duel, side[0], {
      kind: "mode",
      about: { ask: "next" },
      offers: [{ targets: somePlayers(side) }],
    });
    return { seat: targets[0].seat, newRound: teamOf(duel.turn) === 1 };
  },
  winners: (duel, dead) =>
    duel.teammates(dead).length > 0 ? null : [0, 1, 2, 3].filter((seat) => teamOf(seat) !== teamOf(dead.seat)),
  scores: (duel, winners) => duel.players.map(({ seat }) => Number(winners.includes(seat))),
};

const { rules, duel, startTable } = testing(ruleset([{ ...plainPack, modes: [pairs] }]));
const PAIRS = { mode: "pairs" };

function laidOut(...hands) {
  const box = cardBox();
  const seats = ["soldier", "archer", "rider", "scout"].map((hero, seat) => ({ hero, hp: 1, hand: box(hands[seat]) }));
  return startTable({ ...PAIRS, setup: { seats } });
}

test("the hall seats two people, and each sees what their two seats see", () => {
  expect(duel.terms(duel.options.parse(PAIRS))).toMatchObject({
    seats: { min: 2, max: 2 },
    drawable: true,
    ratable: false,
  });
  const table = startTable(PAIRS);
  expect(table.view(null)).toMatchObject({ seat: null, held: [], holders: [0, 1, 0, 1], deck: 158 });
  table.playUntil(heroesChosen);
  expect(table.view(1)).toMatchObject({ seat: 1, held: [1, 3] });
  expect(table.view(1).seats.map(({ hand }) => hand !== undefined)).toEqual([false, true, false, true]);
});

test("one prompt has the options of all of a person's seats, and an answer sent twice counts once", () => {
  const table = startTable(PAIRS);
  const first = table.match.prompt(1);
  expect(first.options.map(({ seat }) => seat)).toEqual([1, 1, 1, 3, 3, 3]);
  const input = { type: "act", seat: 1, action: { prompt: first.id, option: first.options[4].id } };
  table.apply(input);
  expect(() => table.apply(input)).toThrow(expect.objectContaining({ code: "stale_prompt" }));
  expect(() => table.act(1, { option: table.match.prompt(0).options[0].id })).toThrow(
    expect.objectContaining({ code: "illegal_action" }),
  );
  expect(table.match.prompt(1).options.map(({ seat }) => seat)).toEqual([1, 1, 1]);
  expect([table.view(1).seats[3].picked, table.view(0).seats[3].picked]).toEqual([first.options[4].hero, undefined]);
});

test("one pass declines a window for all of a person's seats", () => {
  const table = laidOut("windfall", "nullify", "", "dodge");
  table.act(0, { option: "0:0", cards: table.state.at(0).hand });
  expect(table.waiting).toEqual([1, 3]);
  table.act(1, { option: "pass" });
  expect(table.state.at(0).hand).toHaveLength(2);
});

test("the mode asks who goes next, and counts its own rounds", () => {
  const table = laidOut();
  table.act(0, { option: "pass" });
  expect(table.match.prompt(1)).toMatchObject({ kind: "mode", about: { ask: "next" }, seat: 1 });
  table.act(1, { option: "1:0", targets: [3] });
  expect(table.match.prompt(1)).toMatchObject({ kind: "play", seat: 3 });
  table.playUntil(({ kind }) => kind === "mode");
  table.act(0, { option: table.match.prompt(0).options[0].id, targets: [2] });
  expect(table.events(null, "turn_began").map(({ seat, round }) => [seat, round])).toEqual([
    [0, 1],
    [3, 1],
    [2, 2],
  ]);
});

test("a role gives hp, and a skill that can't be lost", () => {
  const table = startTable(PAIRS);
  table.playUntil(heroesChosen);
  expect([...loseSkills(table.state, table.state.at(0), ["banner"])]).toEqual([]);
  expect(table.state.at(0)).toMatchObject({ maxHp: 6, skills: ["banner"] });
});

test("a person goes on seeing the hand of their living seat when the other dies", () => {
  const table = laidOut("slash");
  table.act(0, { option: "0:0", cards: table.state.at(0).hand, targets: [1] });
  expect(table.view(1).seats).toMatchObject([{}, { alive: false }, {}, { hand: [] }]);
});

test("winners, scores and standings count people, and the last event counts seats", () => {
  const table = laidOut();
  table.apply({ type: "resign", seat: 0, reason: "resigned" });
  expect(table.match.result()).toEqual({ winners: [1], reason: "resigned", scores: [0, 2] });
  expect(table.view(null).result.winners).toEqual([1, 3]);
  expect(table.match.standing(1).heroes).toEqual(["archer", "scout"]);
});

test("a clock that runs out on two of a person's seats is one timeout", () => {
  const table = startTable(PAIRS);
  table.timeOut();
  table.timeOut();
  expect(table.match.result()).toBeNull();
});

test.each([0, 1, 2, 3])("a whole game keeps to the protocol and the hall's contract: %i", (seed) => {
  const config = resolveConfig(rules, duel.options.parse(PAIRS));
  function answer(prompt, view, random) {
    View.parse(view);
    return randomAction(Prompt.parse(prompt), random);
  }
  expect(playConforming({ game: duel, config, seats: 2, seed, answer }).scores).toHaveLength(2);
  const table = startTable(PAIRS, { seed });
  table.playUntil();
  for (const { event } of table.told) Event.parse(event);
});
