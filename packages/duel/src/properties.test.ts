// What must hold after every input of every game, checked on seeded random ones.
import { deepStrictEqual, ok, throws } from "node:assert/strict";
import { eventsFor, Random } from "@taoyuan/game";
import { playConforming } from "@taoyuan/game/conformance";
import { Event, emptyView, Prompt, reduce, View } from "@taoyuan/protocol/duel";
import { expect, test } from "vitest";
import { randomAction } from "./bots/random.ts";
import { catalog, duel, resolveConfig } from "./index.ts";
import { playOn, positionFrom, unseenCards } from "./search.ts";
import { startTable, TABLES } from "./testing/table.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const ALL_CARDS = catalog.cards.map(({ id }) => id);

function checkCards({ deck, discard, table, players }) {
  const held = players.flatMap(({ hand, equipment, judgement }) => [
    ...hand,
    ...equipment,
    ...judgement.map(({ card }) => card),
  ]);
  const cards = [...deck, ...discard, ...table, ...held];
  ok(cards.length === ALL_CARDS.length && new Set(cards).size === cards.length, "a card is lost or in two places");
}

/** `viewer` is a seat, null for a spectator, or "replay" for all events unredacted. */
function checkView(view, state, viewer) {
  const me = state.players[viewer];
  const knowsAll = viewer === "replay" || state.outcome !== null;
  const isTeammate = (seat) => state.mode === "team" && me?.alive && seat + viewer === 3;
  const seats = state.position().seats.map(({ hand, judgement, role, reserve, ...open }, seat) => ({
    ...open,
    handCount: hand.length,
    hand: knowsAll || seat === viewer || isTeammate(seat) ? hand : undefined,
    judgement: judgement.map(({ card }) => card),
    judgementAs: judgement.map(({ as }) => as),
    role: knowsAll || seat === viewer || role === "lord" || !open.alive ? role : undefined,
    reserve: viewer === "replay" || seat === viewer ? reserve : reserve.map(() => null),
  }));
  const shown = view.seats.map((seen, seat) =>
    Object.fromEntries(Object.keys(seats[seat]).map((key) => [key, seen[key]])),
  );
  const expected = JSON.stringify([state.deck.length, state.discard, state.table, state.phase, seats]);
  const folded = JSON.stringify([view.deck, view.discard, view.table, state.phase && view.phase, shown]);
  if (folded !== expected) deepStrictEqual(JSON.parse(folded), JSON.parse(expected));
  ok(view.turn === null || (view.turn === state.turn && view.round === state.round));
}

/** The catalog alone must be enough to put the prompt into words. */
function checkWords({ kind, about, options }) {
  const skillOf = (id) => catalog.skills.find((skill) => skill.id === id);
  const fillable = (text) =>
    Object.values(text).every((words) => [...words.matchAll(/{(\w+)}/g)].every(([, key]) => about[key] !== undefined));
  if (kind === "skill") ok(fillable(skillOf(about.skill).prompts[about.ask]), JSON.stringify(about));
  if (kind === "card")
    ok(fillable(catalog.kinds.find(({ id }) => id === about.card).prompts[about.ask]), JSON.stringify(about));
  for (const { skill, choice, use } of kind === "draft" ? [] : options) {
    if (choice && choice !== "recast") ok(fillable(skillOf(skill ?? about.skill).choices[choice]));
    else if (kind === "play" && skill && !use && !choice) ok(skillOf(skill).prompts.play);
  }
}

function* answersOutOfBounds(prompt, action) {
  const { cards, targets } = prompt.options.find(({ id }) => id === action.option);
  yield { ...action, prompt: action.prompt - 1 };
  yield { ...action, option: "no such option" };
  if (!prompt.options.some(({ id }) => id === "pass")) yield { prompt: prompt.id, option: "pass" };
  for (const [field, bounds, stock] of [
    ["cards", cards, ALL_CARDS],
    ["targets", targets, [0, 1, 2, 3, 4, 5, 6, 7, 8]],
  ]) {
    const { from = [], min = 0, max = 0 } = bounds ?? {};
    const stranger = stock.find((item) => !from.includes(item));
    yield { ...action, [field]: [stranger, ...from].slice(0, Math.max(min, 1)) };
    yield { ...action, [field]: [...from, stranger].slice(0, max + 1) };
    if (min > 0) yield { ...action, [field]: from.slice(0, min - 1) };
    if (max > 1) yield { ...action, [field]: [from[0], ...from].slice(0, Math.max(min, 2)) };
  }
}

function checkRefusals(table, { seat, action }) {
  const snapshot = () => JSON.stringify([table.state.position(), table.waiting, table.match.prompt(seat)]);
  const before = snapshot();
  for (const wrong of answersOutOfBounds(table.match.prompt(seat), action)) {
    throws(() => table.apply({ type: "act", seat, action: wrong }), { name: "Refusal" });
  }
  ok(snapshot() === before, "a refused answer changed something");
}

/** A position rebuilt from a view and the true hidden cards asks the same, and accepts each of its options. */
function checkRebuilding(table, view, prompt, random) {
  const truth = table.state.position();
  const guess = {
    deck: truth.deck,
    hands: truth.seats.map(({ hand }) => hand),
    roles: truth.seats.map(({ role }) => role),
    reserves: truth.seats.map(({ reserve }) => reserve),
  };
  const hidden = [...truth.deck, ...guess.hands.filter((_, seat) => !view.seats[seat].hand).flat()];
  deepStrictEqual(
    unseenCards(view),
    hidden.sort((one, other) => one - other),
  );

  const position = positionFrom(view, guess);
  const { options, unusable } = playOn(position, random).prompt(view.seat);
  deepStrictEqual(plain([options, unusable]), plain([prompt.options, prompt.unusable]));
  for (const option of options) playOn(position, random).answer(view.seat, randomAction({ options: [option] }, random));
  deepStrictEqual(position, truth);
}

function playChecked(options, seed) {
  const table = startTable(options, { seed });
  const random = Random.fromText(`checks ${seed}`).fork();
  const viewers = [...table.state.players.keys(), null];
  let views = viewers.map((viewer) => table.view(viewer));
  let replay = table.told.map(({ event }) => event).reduce(reduce, emptyView(null));
  while (!table.match.result()) {
    const input = table.randomAct();
    const prompt = Prompt.parse(table.match.prompt(input.seat));
    checkWords(prompt);
    if (random.chance(0.1)) checkRefusals(table, input);
    if (prompt.kind === "play" && random.chance(0.3)) checkRebuilding(table, views[input.seat], prompt, random);

    const told = table.apply(input);
    for (const { event } of told) Event.parse(event);
    views = views.map((view) => eventsFor(told, view.seat).reduce(reduce, view));
    replay = told.map(({ event }) => event).reduce(reduce, replay);
    checkCards(table.state);
    checkView(replay, table.state, "replay");
    for (const view of random.sample(views, 2)) checkView(view, table.state, view.seat);
  }
  for (const view of views) View.parse(view);
}

/** Raise this for a longer hunt. */
const GAMES = 4;

test.each(TABLES)("every step of a game is sound: %o", (options) => {
  for (let seed = 0; seed < GAMES; seed++) playChecked(options, seed);
});

test.each(catalog.heroes.map(({ id }) => id))("every step of a game with %s as lord is sound", (hero) => {
  const others = Random.fromText(hero).sample(
    catalog.heroes.filter(({ id }) => id !== hero),
    3,
  );
  const seats = [hero, ...others.map(({ id }) => id)].map((id) => ({ hero: id, hand: [] }));
  for (let seed = 0; seed < GAMES / 4; seed++) playChecked({ mode: "identity", setup: { seats } }, `${hero} ${seed}`);
});

test.each(TABLES)("a game ends, with or without answers, and its inputs give its events again: %o", (options) => {
  const config = resolveConfig(duel.options.parse(options));
  for (let seed = 0; seed < GAMES / 2; seed++) {
    const answer = (prompt, _view, random) => (random.chance(0.05) ? null : randomAction(prompt, random));
    expect(playConforming({ game: duel, config, seats: config.seats, seed, answer }).reason).toBeTypeOf("string");
  }
});
