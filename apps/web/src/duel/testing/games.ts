import { catalog, duel, resolveConfig } from "@taoyuan/duel";
import { eventsFor, Random } from "@taoyuan/game";
import { emptyView, MODES, reduce } from "@taoyuan/protocol/duel";
import { Lore } from "../lore.ts";

export const lore = new Lore(catalog);

/** A real match, with what each seat has seen of it. */
function startGame(options, seed) {
  const parsed = duel.options.parse({ turnSeconds: 0, ...options });
  const seats = [...Array(duel.terms(parsed).seats.max).keys()];
  const match = duel.create(Random.fromText(seed));
  const told = [];
  const views = seats.map(emptyView);
  const apply = (input) => {
    const fresh = match.apply({ at: 0, ...input });
    told.push(...fresh);
    for (const seat of seats) views[seat] = eventsFor(fresh, seat).reduce(reduce, views[seat]);
  };
  apply({ type: "start", config: resolveConfig(parsed), bots: seats.map(() => null) });
  return {
    match,
    seats,
    told,
    views,
    events: (seat) => eventsFor(told, seat),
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
  const dealt = seats.map((seat) => ({ ...seat, hand: deal(seat.hand), equipment: deal(seat.equipment) }));
  const game = startGame({ ...options, setup: { seats: dealt } }, "position");
  return { ...game, hand: dealt[0].hand, equipment: dealt[0].equipment };
}

/** Plays seeded games of every mode by random legal answers. `choose` may send each answer its own way. */
export function playGames(count, choose = ({ action }) => action) {
  return Array.from({ length: count }, (_, index) => {
    const game = startGame({ mode: MODES[index % MODES.length] }, `game ${index}`);
    const random = Random.fromText(`answers ${index}`);
    const bots = game.seats.map((seat) => duel.bots.create("random", seat, random));
    while (!game.match.result()) {
      const seat = game.seats.find((each) => game.match.prompt(each));
      const prompt = game.match.prompt(seat);
      const { action } = bots[seat].decide(prompt);
      game.act(seat, choose({ prompt, action, view: game.views[seat], random }));
    }
    return game;
  });
}
