// Non-interference: play a game, then play it again with all that one viewer never saw swapped about. Whatever that
// viewer receives must be the same.
import { eventsFor, Random } from "@taoyuan/game";
import { expect, test } from "vitest";
import { catalog } from "./index.ts";
import { startTable, TABLES } from "./testing/table.ts";

const GAMES = 30;

const received = (table, told, viewer) => ({
  events: eventsFor(told, viewer),
  prompt: viewer === null ? null : table.match.prompt(viewer),
  waiting: [...table.waiting],
  wakeAt: table.match.wakeAt(),
});

/**
 * The cards that the viewer had a right to see, worked out from the state and never from what they were sent: those
 * that reached a public zone or a hand that they see, were shown, or that they looked at.
 */
function noteSeen(seen, table, told, viewer) {
  const { state } = table;
  const sees = (seat) => seat === viewer || (state.mode === "team" && seat + viewer === 3 && viewer !== null);
  for (const { event } of told) {
    const isPrivate =
      event.type === "moved"
        ? event.to === "hand" && ["hand", "deck"].includes(event.from) && ![event.fromSeat, event.toSeat].some(sees)
        : ["peeked", "arranged"].includes(event.type) && event.seat !== viewer;
    if (event.type === "invoked") seen.lastSkill = event.skill;
    const isShown = event.from === "hand" && ["fanjian", "huangtian"].includes(seen.lastSkill);
    if (!isPrivate || isShown) for (const card of event.cards ?? []) seen.cards.add(card);
  }
}

function playOriginal(options, seed, viewer, length) {
  const table = startTable(options, { seed });
  const seen = { cards: new Set() };
  const steps = [];
  while (steps.length < length) {
    const input = table.randomAct();
    const option = table.match.prompt(input.seat).options.find(({ id }) => id === input.action.option);
    const told = table.apply(input);
    // The end reveals everything.
    if (table.match.result()) break;
    noteSeen(seen, table, told, viewer);
    steps.push({ input, option, received: received(table, told, viewer) });
  }
  const unseen = catalog.cards.map(({ id }) => id).filter((card) => !seen.cards.has(card));
  const masked = table.state.players.filter(
    ({ alive, role, seat }) => alive && role && role !== "lord" && seat !== viewer,
  );
  return { steps, unseen, masked: masked.map(({ seat }) => seat) };
}

/** The same move in the other game, where the option may have another id and a hidden card another face. */
function sameMove(prompt, { input, option }, swap) {
  const cards = input.action.cards?.map((card) => swap.get(card) ?? card);
  const twin = prompt.options.find(
    (other) =>
      (other.id === "pass") === (option.id === "pass") &&
      ["use", "skill", "via", "hero", "choice", "with"].every((field) => other[field] === option[field]) &&
      (cards ?? []).every((card) => other.cards?.from.includes(card)),
  );
  return { ...input, action: { ...input.action, option: twin.id, cards } };
}

test.each(TABLES)("what a viewer can't see changes nothing that they receive: %o", (options) => {
  let swapped = 0;
  for (let seed = 0; seed < GAMES; seed++) {
    const random = Random.fromText(`swap ${seed}`);
    const table = startTable(options, { seed });
    const { deck, players } = table.state;
    const viewer = random.pick([...players.keys(), null]);
    const { steps, unseen, masked } = playOriginal(options, seed, viewer, random.between(15, 150));

    const swap = new Map(random.shuffled(unseen).map((card, place) => [unseen[place], card]));
    deck.splice(0, deck.length, ...deck.map((card) => swap.get(card) ?? card));
    const roles = random.shuffled(masked.map((seat) => players[seat].role));
    for (const [place, seat] of masked.entries()) players[seat].role = roles[place];
    swapped += unseen.length;

    for (const step of steps) {
      const told = table.apply(sameMove(table.match.prompt(step.input.seat), step, swap));
      expect(JSON.stringify(received(table, told, viewer))).toBe(JSON.stringify(step.received));
    }
  }
  expect(swapped / GAMES).toBeGreaterThan(40);
});
