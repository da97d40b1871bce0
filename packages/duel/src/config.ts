import { MODE_SEATS, type Mode, type Options, type Setup } from "@taoyuan/protocol/duel";
import { content } from "./content.ts";
import type { Pools } from "./modes/mode.ts";

/** All that a match depends on. Its heroes are listed, so that adding one to the roster changes no running match. */
export interface Config extends Pools {
  mode: Mode;
  seats: number;
  /** 0 for no clock. */
  turnSeconds: number;
  responseSeconds: number;
  setup?: Setup;
}

export function seatCount({ mode, seats, setup }: Options): number {
  return seats ?? setup?.seats.length ?? MODE_SEATS[mode].usual;
}

export function heroPool({ mode, packs, banned }: Options): string[] {
  return [...content.heroes.values()]
    .filter(({ needsCompany }) => !(needsCompany && content.modes[mode].oneOnOne))
    .filter(({ id, pack }) => (packs?.includes(pack) ?? true) && !banned?.includes(id))
    .map(({ id }) => id);
}

/**
 * `owned` is each seat's collection, or null for one that may have any hero. It counts only under the option
 * `collection`, and an offer that a collection can't fill is made up with other heroes.
 */
export function resolveConfig(options: Options, owned: (string[] | null)[] = []): Config {
  const { mode, turnSeconds, responseSeconds, freeChoice = false, collection, setup } = options;
  const seats = seatCount(options);
  const heroes = heroPool(options);
  return {
    mode,
    seats,
    turnSeconds,
    responseSeconds: Math.min(responseSeconds, turnSeconds),
    heroes,
    owned: Array.from({ length: seats }, (_, seat) => {
      const mine = owned[seat];
      return collection && mine ? heroes.filter((hero) => mine.includes(hero)) : null;
    }),
    freeChoice,
    setup,
  };
}
