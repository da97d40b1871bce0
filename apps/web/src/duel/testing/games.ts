import { resolveConfig } from "@taoyuan/duel";
import { duelBots } from "@taoyuan/duel-bots";
import { catalog, duel, EVERY_PACK, rules } from "@taoyuan/duel-packs/testing";
import { eventsFor, Random } from "@taoyuan/game";
import { emptyView, reduce } from "@taoyuan/protocol/duel";
import { Lore } from "../lore.ts";

export const lore = new Lore(catalog);

/** A real match, with what each seat has seen of it. */
function startGame(options, seed) {
  const parsed = duel.options.parse({ turnSeconds: 0, ...options });
  const terms = duel.terms(parsed);
  const seats = [...Array(terms.filledTo ?? terms.seats.max).keys()];
  const match = duel.create(Random.fromText(seed));
  const told = [];
  const views = seats.map(emptyView);
  const apply = (input) => {
    const fresh = match.apply({ at: 0, ...input });
    told.push(...fresh);
    for (const seat of seats) views[seat] = eventsFor(fresh, seat).reduce(reduce, views[seat]);
  };
  apply({ type: "start", config: resolveConfig(rules, parsed), bots: seats.map(() => null) });
  return {
    match,
    seats,
    told,
    views,
    events: (seat) => eventsFor(told, seat),
    apply,
    act: (seat, action) => apply({ type: "act", seat, action }),
  };
}

/** Starts from a position in which cards go by name: `[{ hero, hand: ["slash", "dodge heart"] }, …]`. */
export function startPosition(seats, options = {}) {
  const left = [...catalog.cards];
  const deal = (names = []) =>
    names.map((wanted) => {
      const at = left.findIndex(({ name, suit }) => wanted === name || wanted === `${name} ${suit}`);
      if (at < 0) throw new Error(`no ${wanted} is left`);
      return left.splice(at, 1)[0].id;
    });
  const dealt = seats.map((seat) => ({
    ...seat,
    hand: deal(seat.hand),
    equipment: deal(seat.equipment),
    judgement: deal(seat.judgement),
  }));
  const game = startGame({ ...options, setup: { seats: dealt } }, "position");
  return { ...game, hand: dealt[0].hand, equipment: dealt[0].equipment };
}

/** Answers the seat's prompt by its first option that has all of `wanted`, with the first cards that will do. */
export function choose(game, seat, wanted, targets) {
  const { id, options } = game.match.prompt(seat);
  const option = options.find((each) => Object.entries(wanted).every(([field, value]) => each[field] === value));
  game.act(seat, { prompt: id, option: option.id, cards: option.cards?.from.slice(0, option.cards.min), targets });
}

/** Everyone passes, up to the next prompt that is `wanted`, or the end. */
export function passUntil(game, wanted = ({ kind }) => kind === "play") {
  for (;;) {
    const seat = game.seats.find((each) => game.match.prompt(each));
    if (seat === undefined || wanted(game.match.prompt(seat))) return;
    choose(game, seat, { id: "pass" });
  }
}

/** Plays seeded games of every mode by random legal answers. `choose` may send each answer its own way. */
export function playGames(count, answer = ({ action }) => action) {
  return Array.from({ length: count }, (_, index) => {
    const game = startGame(
      { mode: catalog.modes[index % catalog.modes.length].id, packs: EVERY_PACK },
      `game ${index}`,
    );
    const random = Random.fromText(`answers ${index}`);
    const bots = game.seats.map((seat) => duelBots(rules).create("random", seat, random));
    while (!game.match.result()) {
      const seat = game.seats.find((each) => game.match.prompt(each));
      const prompt = game.match.prompt(seat);
      const { action } = bots[seat].decide(prompt);
      game.act(seat, answer({ prompt, action, view: game.views[seat], random, game }));
    }
    return game;
  });
}
