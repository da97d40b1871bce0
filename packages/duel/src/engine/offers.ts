// Builders of offers. One that nobody could take is left out, so each gives a list.
import type { Seat } from "@taoyuan/protocol";
import type { Bounds, CardId, Pickable } from "@taoyuan/protocol/duel";
import type { Offer } from "./flow.ts";
import { pileOf } from "./player.ts";
import type { Player } from "./state.ts";

/** From `min` to `max` of these cards; exactly one unless told. */
export function someCards<T extends Pickable>(from: T[], min = 1, max = min): Bounds<T> {
  return { from, min, max: Math.min(max, from.length) };
}

/** From one to `max` of these players. */
export function somePlayers(players: Player[], max = 1): Bounds<Seat> {
  return { from: players.map(({ seat }) => seat), min: 1, max: Math.min(max, players.length) };
}

/** Those of the offers that have enough cards and targets to choose from. */
export function possible(...offers: Offer[]): Offer[] {
  return offers.filter(({ cards, targets }) => suffices(cards) && suffices(targets));
}

function suffices(bounds: Bounds<unknown> | undefined): boolean {
  return bounds === undefined || bounds.from.length >= bounds.min;
}

/** To pick one of a player's cards: an unseen hand card, an equipped one, or one of `also`. */
export function pickFrom(player: Player, also: CardId[] = []): Offer[] {
  const hand: Pickable[] = player.hand.length > 0 ? ["hand"] : [];
  return possible({ with: player.seat, cards: someCards([...hand, ...player.equipment, ...also]) });
}

/** Looks at the game as if the player had already spent these cards. */
export function without<T>(player: Player, spent: CardId[], look: () => T): T {
  const { hand, equipment, piles } = player;
  player.hand = hand.filter((card) => !spent.includes(card));
  player.equipment = equipment.filter((card) => !spent.includes(card));
  for (const id in piles)
    player.piles = { ...player.piles, [id]: pileOf(player, id).filter((card) => !spent.includes(card)) };
  const seen = look();
  player.piles = piles;
  player.hand = hand;
  player.equipment = equipment;
  return seen;
}

/**
 * Offers that cost `count` of the cards `from`, with `build` run as if the cost were already paid. Hand cards are all
 * alike in that. An equipped card may have given range or a skill, so it gets its own offers where those differ.
 */
export function paying(player: Player, from: CardId[], count: number, build: (fromHand: boolean) => Offer[]): Offer[] {
  const offers: Offer[] = [];
  const held = from.filter((card) => !player.equipment.includes(card));
  if (held.length >= count) {
    for (const offer of without(player, held.slice(0, count), () => build(true))) {
      offer.cards = someCards(held, count);
      offers.push(offer);
    }
  }
  if (held.length === from.length) return offers;
  if (count > 1) return payingSeveral(player, from, count, build);
  for (const card of from.filter((other) => !held.includes(other))) {
    for (const offer of without(player, [card], () => build(false))) {
      const twin = offers.find((other) => alike(offer, other));
      if (twin?.cards) twin.cards = someCards([...twin.cards.from, card]);
      else offers.push({ ...offer, cards: someCards([card]) });
    }
  }
  return offers;
}

/** An offer for each largest set of equipped cards that can go without changing it. */
function payingSeveral(player: Player, from: CardId[], count: number, build: (fromHand: boolean) => Offer[]): Offer[] {
  const held = from.filter((card) => !player.equipment.includes(card));
  let sets: CardId[][] = [[]];
  for (const card of from) if (!held.includes(card)) sets = sets.flatMap((set) => [[...set, card], set]);
  const offers: Offer[] = [];
  for (const set of sets) {
    const stock = [...held, ...set];
    if (stock.length < count) continue;
    for (const offer of without(player, set, () => build(set.length === 0))) {
      const covers = (other: Offer): boolean =>
        alike(offer, other) && set.every((card) => other.cards?.from.includes(card));
      if (!offers.some(covers)) offers.push({ ...offer, cards: someCards(stock, count) });
    }
  }
  return offers;
}

/** Whether two offers differ in nothing but their cards. */
export function alike(one: Offer, other: Offer): boolean {
  return (
    one.use === other.use &&
    one.via === other.via &&
    one.choice === other.choice &&
    one.with === other.with &&
    one.targets?.max === other.targets?.max &&
    one.targets?.from.join() === other.targets?.from.join()
  );
}
