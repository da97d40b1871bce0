// Guessing at everything hidden, in a way that fits all that the seat has seen.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { CardId, View } from "@taoyuan/protocol/duel";
import { fitOf } from "./learnt/habits.ts";
import type { Memory } from "./memory.ts";
import { type Guess, unseenCards } from "./search.ts";

/** Gives a function that makes one guess each time it is called. */
export function guesser(memory: Memory, random: Random): () => Guess {
  const { rules, view, tracking } = memory;
  const hidden = view.seats.map(({ hand }, seat) => {
    if (hand) return { known: [], readings: [{ chance: 1, fits: [] }] };
    const { known, blanks } = tracking.of(seat);
    const readings = blanks
      .readings()
      .map(({ chance, blanks }) => ({ chance, fits: blanks.map((blank) => fitOf(rules, blank)) }));
    return { known, readings };
  });
  const placed = new Set([...tracking.top, ...hidden.flatMap(({ known }) => known)]);
  const loose = unseenCards(view, memory.stock).filter((card) => !placed.has(card));
  const strangers = strangersTo(rules, view);
  const castings = memory.castings();
  const benches = view.seats.map((_, seat) => bench(view, seat));

  return () => {
    const pool = random.shuffled(loose);
    const claimed = claimedCard(memory, pool, random);
    const hands = hidden.map(({ known, readings }) => [
      ...known,
      ...oneOf(readings, random).fits.map((fit) => take(pool, fit, random)),
    ]);
    const reserves = benches.map(({ drafted, faceDown }) =>
      faceDown + drafted.length > 0 ? random.shuffled([...drafted, ...random.sample(strangers, faceDown)]) : [],
    );
    const forms = view.seats.map(({ form, forms }) => {
      const shown = form && forms ? [form.hero] : [];
      return forms ? [...shown, ...random.sample(strangers, forms.count - shown.length)] : shown;
    });
    const deck = tracking.top.concat(pool, claimed);
    return { deck, hands, roles: oneOf(castings, random).roles, reserves, forms, pool: strangers, openHands: true };
  };
}

/** Takes a card out of the pool, each with a chance in proportion to its fit. */
function take(pool: CardId[], fit: (card: CardId) => number, random: Random): CardId {
  for (;;) {
    const place = random.below(pool.length);
    if (random.chance(fit(sure(pool[place])))) return sure(pool.splice(place, 1)[0]);
  }
}

/** Takes out the card that another's open claim names, as often as they are honest. It goes where piles are filled from. */
function claimedCard(memory: Memory, pool: CardId[], random: Random): CardId[] {
  const { claim, held } = memory.view;
  if (!claim || held.includes(claim.seat) || !random.chance(memory.honesty(claim.seat))) return [];
  const place = pool.findIndex((card) => memory.rules.cards[card]?.name === claim.card);
  return place < 0 ? [] : pool.splice(place, 1);
}

/** Each by its chance. These add up to 1. */
export function oneOf<T extends { chance: number }>(ways: T[], random: Random): T {
  let left = 1;
  for (const way of ways) {
    if (random.chance(way.chance / left)) return way;
    left -= way.chance;
  }
  return sure(ways.at(-1));
}

/** The heroes that the mode could offer, and that the viewer hasn't seen in this game. */
export function strangersTo(rules: Ruleset, { seats, draft, mode }: View): string[] {
  const seen = [
    ...seats.flatMap(({ hero, fallen, reserve, offer = [], forms }) => [
      hero,
      ...fallen,
      ...reserve,
      ...offer,
      ...(forms?.heroes ?? []),
    ]),
    ...draft.map(({ hero }) => hero),
  ];
  const { offers } = sure(rules.modes.get(sure(mode)));
  const heroes = [...rules.heroes.values()].filter((hero) => !hero.boss && (offers?.(hero) ?? true));
  return heroes.map(({ id }) => id).filter((id) => !seen.includes(id));
}

/** Who may be waiting in a seat's line-up: those it drafted face up, and so many strangers. */
function bench({ seats, draft }: View, seat: number): { drafted: string[]; faceDown: number } {
  const { reserve, fallen } = sure(seats[seat]);
  if (!reserve.includes(null)) return { drafted: [], faceDown: 0 };
  const entered = seats.flatMap(({ hero, fallen }) => [hero, ...fallen]);
  const taken = draft.filter(({ takenBy }) => takenBy === seat);
  const drafted = taken.flatMap(({ hero }) => (hero && !entered.includes(hero) ? [hero] : []));
  // A game from a set position has had no draft.
  return { drafted, faceDown: Math.max(taken.length - 1 - fallen.length, reserve.length) - drafted.length };
}
