import { CARD_COUNT, type CardId, type Event } from "@taoyuan/protocol/duel";
import type { Sightings } from "./sightings.ts";

/** Of the game's `all` cards of one sort, the viewer has seen `out` outside the deck. */
export interface Counted<Sort> {
  sort: Sort;
  out: number;
  all: number;
}

/** The game's cards, grouped by `sortOf`. Discards that are shuffled back in count as unseen again. */
export function countCards<Sort>([first]: Event[], seen: Sightings, sortOf: (card: CardId) => Sort): Counted<Sort>[] {
  const deck = (first?.type === "started" && first.deck) || Array.from({ length: CARD_COUNT }, (_, card) => card);
  const rows = new Map<Sort, Counted<Sort>>();
  for (const card of deck) {
    const sort = sortOf(card);
    const { out = 0, all = 0 } = rows.get(sort) ?? {};
    rows.set(sort, { sort, out: out + Number(seen.has(card)), all: all + 1 });
  }
  return [...rows.values()];
}
