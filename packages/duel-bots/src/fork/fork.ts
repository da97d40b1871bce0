// Guessed games that wait on the seat's open prompt, whichever it is, and fit all that the seat has seen.
import type { Position, Session } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Prompt, View } from "@taoyuan/protocol/duel";
import type { Memory } from "../memory.ts";
import { guesser } from "../sampling.ts";
import { snapshotOf, unseenCards } from "../search.ts";
import { cardsIn } from "./evidence.ts";
import { retrace } from "./retrace.ts";
import { follow, type Route, relabel } from "./route.ts";
import type { Checkpoint } from "./trail.ts";

/** Starts one guessed game, as often as it is called, and always with the same luck. Null if the guess doesn't fit. */
export type Fork = () => Session | null;

/** Gives a function that makes one guess each time it is called, or null if no route to the prompt is found. */
export function forker(memory: Memory, seat: Seat, prompt: Prompt, random: Random): (() => Fork) | null {
  const { rules, view, trail } = memory;
  const { checkpoint } = trail;
  if (!checkpoint) return null;
  const guess = guesser(memory, random);
  const guessNow = (): Position => snapshotOf(rules, view, guess());
  const hidden = unseenCards(checkpoint.view, memory.stock);
  const start = routeFrom(memory, checkpoint, hidden, guessNow());
  if (checkpoint.events.some(({ type }) => type === "reshuffled")) hidden.push(...checkpoint.view.discard);
  const { events } = checkpoint;
  const walk = retrace(rules, start, { events, hidden: new Set(hidden), held: view.held, seat, prompt });
  if (!walk) return null;

  // A card that was seen on the way must stay where the route has it. Every other may be any.
  const named = new Set(events.flatMap(cardsIn));
  const zonesOf = (position: Position): CardId[][] =>
    hiddenZones(view, position).map((cards) => cards.filter((card) => !named.has(card)));
  const places = zonesOf(walk.session.duel.position());

  return () => {
    const now = guessNow();
    const route = relabel(walk.route, matching(places, zonesOf(now)));
    castAs(route.position, checkpoint, now);
    const luck = random.below(2 ** 32);
    return () => {
      const session = follow(rules, route, Random.cheap(luck));
      if (session?.prompt(seat)?.options.length !== prompt.options.length) return null;
      session.duel.openHands = true;
      return session;
    };
  };
}

/** The checkpoint's position, with the hidden cards in any order. */
function routeFrom({ rules }: Memory, checkpoint: Checkpoint, hidden: CardId[], now: Position): Route {
  const { view, from, events } = checkpoint;
  const deck = hidden.slice();
  const hands = view.seats.map(({ hand, handCount }) => hand ?? deck.splice(0, handCount));
  const forms = view.seats.map(({ form, forms }, seat) => {
    const shown = events.flatMap((event) => (event.type === "form_shown" && event.seat === seat ? event.hero : []));
    return [...new Set([...(form ? [form.hero] : []), ...shown, ...sure(now.seats[seat]).forms])].slice(
      0,
      forms?.count ?? 0,
    );
  });
  const reserves = view.seats.map(({ reserve }) => reserve.map(() => ""));
  const gained = events.flatMap((event) => (event.type === "forms_changed" ? (event.heroes ?? []) : []));
  const pool = [...new Set([...now.pool, ...gained])];
  const openHands = view.seats.every(({ hand }) => hand);
  const position = snapshotOf(rules, view, { deck, hands, forms, reserves, pool, openHands });
  castAs(position, checkpoint, now);
  return { position, from, steps: [], picks: [] };
}

/** Gives the seats at the checkpoint the roles and line-ups that lead to those of `now`. */
function castAs({ seats }: Position, { events }: Checkpoint, now: Position): void {
  for (const [seat, state] of seats.entries()) {
    const { role, reserve } = sure(now.seats[seat]);
    state.role = role;
    if (state.reserve.length === 0) continue;
    const entered = events.flatMap((event) => (event.type === "hero_entered" && event.seat === seat ? event.hero : []));
    state.reserve = [...entered, ...reserve];
  }
}

/** The deck comes last. */
function hiddenZones(view: View, { seats, deck }: Position): CardId[][] {
  const held = view.seats.flatMap((seen, seat) => {
    const { hand, piles } = sure(seats[seat]);
    const secret = Object.entries(seen.piles).flatMap(([id, { cards }]) => (cards ? [] : [piles[id] ?? []]));
    return seen.hand ? secret : [hand, ...secret];
  });
  return [...held, deck];
}

/** Pairs the same cards, laid out in two ways, zone by zone as far as the zones' sizes agree. */
function matching(places: CardId[][], guessed: CardId[][]): (card: CardId) => CardId {
  const pairs: CardId[] = [];
  const [unfilled, unplaced]: [CardId[], CardId[]] = [[], []];
  for (const [zone, cards] of places.entries()) {
    const others = sure(guessed[zone]);
    for (let at = 0; at < cards.length && at < others.length; at++) pairs[cards[at] as CardId] = others[at] as CardId;
    unfilled.push(...cards.slice(others.length));
    unplaced.push(...others.slice(cards.length));
  }
  for (const [at, card] of unfilled.entries()) pairs[card] = sure(unplaced[at]);
  return (card) => pairs[card] ?? card;
}
