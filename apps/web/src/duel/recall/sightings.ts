// Where the viewer last saw each card. It reads only their own events, so it knows nothing that they couldn't.
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Event, EventOf, Zone } from "@taoyuan/protocol/duel";

/** A card that is not `sure` was there, but unseen cards have left that place since. */
type Place = { zone: Zone; seat?: Seat; sure: boolean };

/** Each card that the viewer knows to be out of the deck. */
export type Sightings = Map<CardId, Place>;

/** What is known of a hand that the viewer can't see. */
export interface SeenHand {
  sure: CardId[];
  unsure: CardId[];
}

function cardsAt(places: Sightings, zone: Zone, seat?: Seat): [CardId, Place][] {
  return [...places].filter(([, place]) => place.zone === zone && place.seat === seat);
}

function see(places: Sightings, cards: CardId[], zone: Zone, seat?: Seat): void {
  for (const card of cards) {
    places.delete(card);
    if (zone !== "deck") places.set(card, { zone, seat, sure: true });
  }
}

function moveUnseen(places: Sightings, { from, fromSeat, to, toSeat }: EventOf<"moved">, wholeHand: boolean): void {
  if (from === "deck") return;
  for (const [, place] of cardsAt(places, from, fromSeat))
    Object.assign(place, wholeHand ? { zone: to, seat: toSeat } : { sure: false });
  if (to === "deck") for (const [card, { zone, sure }] of places) if (!sure || zone === "deck") places.delete(card);
}

/** Once every card of a hand is known, those that only might be in it are somewhere else. */
function ruleOut(places: Sightings, seat: Seat, count: number): void {
  const held = cardsAt(places, "hand", seat).map(([, place]) => place);
  if (held.filter(({ sure }) => sure).length < count) return;
  for (const place of held) if (!place.sure) place.seat = undefined;
}

export function sightingsOf(events: Event[]): Sightings {
  const places: Sightings = new Map();
  const counts: number[] = [];
  const resize = (seat: Seat, by: number): void => {
    counts[seat] = (counts[seat] ?? 0) + by;
    if (by < 0) ruleOut(places, seat, counts[seat]);
  };
  const seeInHand = (seat: Seat, cards: CardId[] = []): void => {
    see(places, cards, "hand", seat);
    ruleOut(places, seat, counts[seat] ?? 0);
  };
  for (const event of events) {
    if (event.type === "moved") {
      const { cards, count, from, fromSeat = -1, to, toSeat } = event;
      if (cards) see(places, cards, to, toSeat);
      else moveUnseen(places, event, from === "hand" && count === counts[fromSeat]);
      if (from === "hand") resize(fromSeat, -count);
      if (to === "hand" && toSeat !== undefined) resize(toSeat, count);
    } else if (event.type === "shown" || event.type === "hand_opened") seeInHand(event.seat, event.cards);
    else if (event.type === "looked") seeInHand(event.at, event.cards);
    else if (event.type === "spent") see(places, event.cards, "discard");
    else if (event.type === "reshuffled") for (const [card] of cardsAt(places, "discard")) places.delete(card);
  }
  return places;
}

export function seenHand(places: Sightings, seat: Seat): SeenHand {
  const held = cardsAt(places, "hand", seat);
  const those = (sure: boolean): CardId[] => held.flatMap(([card, place]) => (place.sure === sure ? card : []));
  return { sure: those(true), unsure: those(false) };
}
