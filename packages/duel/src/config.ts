import { CARD_COUNT, type CardId, type Mode, type Options, type Setup } from "@taoyuan/protocol/duel";
import type { Pack, Ruleset } from "./engine/content.ts";
import { sure } from "./engine/flow.ts";
import type { Pools } from "./engine/mode.ts";
import { type Pins, pinsOf } from "./pins.ts";

/** All that a match depends on. Its heroes and cards are listed, so that a new one changes no running match. */
export interface Config extends Pools {
  mode: Mode;
  seats: number;
  /** 0 for no clock. */
  turnSeconds: number;
  responseSeconds: number;
  setup?: Setup;
  /** Unless it is the classic one. */
  deck?: CardId[];
  redraw?: boolean;
  /** Unless it is the 50th. */
  lastRound?: number;
  /** The person at each seat, if anyone holds several. */
  holders?: number[];
  /** Matches that began under 0.1.0 have none: all that they use was at version 1. */
  pins?: Pins;
}

const FEWEST_SEATS = 2;

/** A stored table can outlast the pack of its mode. It can't start, but it must still be shown. */
export function seatCount(rules: Ruleset, { mode, seats, setup }: Options): number {
  const { botsFill, seats: range } = rules.modes.get(mode) ?? {};
  return seats ?? (botsFill ? undefined : setup?.seats.length) ?? range?.usual ?? FEWEST_SEATS;
}

/** The person at each seat. */
export function holdersOf(rules: Ruleset, options: Options): number[] {
  const length = seatCount(rules, options);
  const holders = rules.modes.get(options.mode)?.holders?.(length, options.commanders ?? false);
  return holders ?? Array.from({ length }, (_, seat) => seat);
}

/** Two people face each other, so one who gives up loses. Anywhere else a bot stands in. */
export function isOneOnOne(rules: Ruleset, mode: Mode, people: number): boolean {
  return people === 2 && !rules.modes.get(mode)?.botsFill;
}

function isChosen({ packs }: Options, { id, house, optional }: Pack): boolean {
  return packs?.includes(id) ?? !(house || optional);
}

export function heroPool(rules: Ruleset, options: Options): string[] {
  const mode = sure(rules.modes.get(options.mode));
  return [...rules.heroes.values()]
    .filter((hero) => !hero.boss && (mode.offers?.(hero) ?? true))
    .filter(({ id, pack }) => isChosen(options, sure(rules.packs.get(pack))) && !options.banned?.includes(id))
    .map(({ id }) => id);
}

export function deckOf(rules: Ruleset, options: Options): CardId[] {
  const mode = sure(rules.modes.get(options.mode));
  return rules.cards.flatMap((card) => {
    if (!card || mode.plays?.(card) === false) return [];
    return card.id < CARD_COUNT || isChosen(options, sure(rules.packs.get(card.pack))) ? card.id : [];
  });
}

/**
 * `owned` is each person's collection, or null for one who may have any hero. It counts only under the option
 * `collection`, and an offer that a collection can't fill is made up with other heroes. `starter` gets the option `role`.
 */
export function resolveConfig(rules: Ruleset, options: Options, owned: (string[] | null)[] = [], starter = 0): Config {
  const { mode, turnSeconds, responseSeconds, freeChoice = false, collection, setup, role, redraw, swap } = options;
  const [holders, heroes, deck] = [holdersOf(rules, options), heroPool(rules, options), deckOf(rules, options)];
  const config: Config = {
    mode,
    seats: holders.length,
    turnSeconds,
    responseSeconds: Math.min(responseSeconds, turnSeconds),
    heroes,
    owned: holders.map((person) => {
      const mine = owned[person];
      return collection && mine ? heroes.filter((hero) => mine.includes(hero)) : null;
    }),
    freeChoice,
    redraw,
    swap,
    wish: role === undefined ? undefined : { seat: holders.indexOf(starter), role },
    setup,
    deck: deck.length === CARD_COUNT && deck.every((card) => card < CARD_COUNT) ? undefined : deck,
    lastRound: rules.modes.get(mode)?.lastRound,
    holders: holders.every((person, seat) => person === seat) ? undefined : holders,
  };
  return { ...config, pins: pinsOf(rules, config) };
}
