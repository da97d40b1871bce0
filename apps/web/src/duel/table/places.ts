import type { Text } from "@taoyuan/protocol";
import type { CardId, SeatView, View } from "@taoyuan/protocol/duel";
import type { Lore } from "../lore.ts";
import { strings } from "../strings.ts";

/** A seat's equipment, and what is known of its piles. */
export function laidBefore(seat: SeatView | undefined): CardId[] {
  return seat ? [...seat.equipment, ...Object.values(seat.piles).flatMap(({ cards = [] }) => cards)] : [];
}

/** Where a card lies, if that is in front of a seat. */
export function placeOf(lore: Lore, { seats }: View, card: CardId): Text | undefined {
  if (seats.some(({ equipment }) => equipment.includes(card))) return strings.equipped;
  if (seats.some(({ judgement }) => judgement.includes(card))) return strings.pending;
  const [pile] =
    seats.flatMap(({ piles }) => Object.entries(piles)).find(([, { cards }]) => cards?.includes(card)) ?? [];
  return pile === undefined ? undefined : lore.pileName(pile);
}
