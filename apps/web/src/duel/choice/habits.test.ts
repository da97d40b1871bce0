import { expect, test } from "vitest";
import { choose, passUntil, startPosition } from "../testing/games.ts";
import { habitualAnswer, habitualWait, trickOf } from "./habits.ts";

const NONE = { always: [], ignoredTrick: null, trustsOwnTricks: false };

function use(game, name, targets) {
  const prompt = game.match.prompt(0);
  const option = prompt.options.find((each) => each.use === name);
  game.act(0, { prompt: prompt.id, option: option.id, cards: [option.cards.from[0]], targets });
}
const answerOf = (game, seat, habits) =>
  habitualAnswer(game.match.prompt(seat), game.events(seat), [seat], { ...NONE, ...habits });
function passAll(game) {
  const { id } = game.seats.map((seat) => game.match.prompt(seat)).find(Boolean);
  for (const seat of game.seats) if (game.match.prompt(seat)?.id === id) game.act(seat, { prompt: id, option: "pass" });
}

test("an ignored trick is passed for each of its targets, and the next of its name is asked about again", () => {
  const game = startPosition([
    { hero: "zhang_fei", hand: ["iron_chain", "iron_chain"] },
    { hero: "huang_gai", hand: ["nullify"] },
  ]);
  use(game, "iron_chain", [0, 1]);
  expect(answerOf(game, 0)?.option).toBe("pass");
  expect(answerOf(game, 1)).toBeNull();
  const ignoredTrick = trickOf(game.match.prompt(1), game.events(1));
  for (const target of [0, 1]) {
    expect(game.match.prompt(1).about.target).toBe(target);
    expect(answerOf(game, 1, { ignoredTrick })?.option).toBe("pass");
    passAll(game);
  }
  use(game, "iron_chain", [0]);
  expect(answerOf(game, 1, { ignoredTrick })).toBeNull();
});

test("an ignored trick stays ignored through a chain of Nullifies, and for the targets after it", () => {
  const game = startPosition(
    [
      { hero: "zhang_fei", hand: ["barbarians", "nullify"] },
      { hero: "huang_yueying", hand: ["nullify"] },
      { hero: "huang_gai", hand: ["nullify"] },
      { hero: "lu_bu", hand: [] },
    ],
    { mode: "identity" },
  );
  use(game, "barbarians");
  const ignoredTrick = trickOf(game.match.prompt(2), game.events(2));
  const passed = [];
  while (game.match.prompt(2)) {
    const { target, count } = game.match.prompt(2).about;
    expect(answerOf(game, 2)).toBeNull();
    passed.push([target, count, answerOf(game, 2, { ignoredTrick })?.option]);
    if (target === 1 && count < 2) choose(game, 1 - count, { use: "nullify" });
    else passAll(game);
    passUntil(game, ({ kind }) => kind === "nullify" || kind === "play");
  }
  expect(passed).toEqual(
    [
      [1, 0],
      [1, 1],
      [1, 2],
      [2, 0],
      [3, 0],
    ].map((window) => [...window, "pass"]),
  );
});

test("ignoring one delayed trick doesn't ignore the next", () => {
  const game = startPosition([
    { hero: "zhang_fei", hand: ["nullify"] },
    { hero: "huang_gai", hand: [], judgement: ["indulgence", "supply_shortage"] },
  ]);
  const isWindow = ({ kind }) => kind === "nullify";
  passUntil(game, isWindow);
  const ignoredTrick = trickOf(game.match.prompt(0), game.events(0));
  game.act(0, answerOf(game, 0, { ignoredTrick }));
  passUntil(game, isWindow);
  expect(game.match.prompt(0).about.card).toBe("indulgence");
  expect(answerOf(game, 0, { ignoredTrick })).toBeNull();
});

test("one who trusts their own trick is still asked to defend it", () => {
  const game = startPosition([
    { hero: "zhang_fei", hand: ["duel", "nullify"] },
    { hero: "huang_gai", hand: ["nullify"] },
  ]);
  use(game, "duel", [1]);
  expect(answerOf(game, 0)).toBeNull();
  expect(answerOf(game, 0, { trustsOwnTricks: true })?.option).toBe("pass");
  expect(answerOf(game, 1, { trustsOwnTricks: true })).toBeNull();
  const { id, options } = game.match.prompt(1);
  game.act(1, { prompt: id, option: options[0].id, cards: options[0].cards.from });
  expect(answerOf(game, 0, { trustsOwnTricks: true })).toBeNull();
});

test("a skill that is always to be used is answered yes", () => {
  const game = startPosition([
    { hero: "huang_yueying", hand: ["windfall"] },
    { hero: "huang_gai", hand: [] },
  ]);
  use(game, "windfall");
  expect(answerOf(game, 0, { always: ["tieqi"] })).toBeNull();
  game.act(0, answerOf(game, 0, { always: ["jizhi"] }));
  expect(game.events(0)).toContainEqual(expect.objectContaining({ type: "invoked", skill: "jizhi" }));
});

test("among people, the wait varies by chance alone", () => {
  const waits = (chance) =>
    new Set(["play", "respond", "nullify", "skill"].map((kind) => habitualWait({ kind }, true, chance)));
  expect([...waits(0), ...waits(1)]).toEqual([700, 2000]);
});
