// Guessing at everything hidden, in a way that fits all that the seat has seen.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Random } from "@taoyuan/game";
import type { CardId, Role, View } from "@taoyuan/protocol/duel";
import type { Memory } from "./memory.ts";
import { type Guess, unseenCards } from "./search.ts";
import type { Casting } from "./suspicion.ts";
import { type Blank, fit } from "./tracking.ts";

/** Gives a function that makes one guess each time it is called. */
export function guesser(memory: Memory, random: Random): () => Guess {
  const { rules, view, tracking } = memory;
  const hidden = view.seats.map(({ hand }, seat) => (hand ? { known: [], blanks: [] } : tracking.of(seat)));
  const placed = new Set([...tracking.top, ...hidden.flatMap(({ known }) => known)]);
  const loose = unseenCards(view, memory.stock).filter((card) => !placed.has(card));
  const castings = memory.castings();
  const benches = view.seats.map((_, seat) => bench(rules, view, seat));

  return () => {
    const pool = random.shuffled(loose);
    const hands = hidden.map(({ known, blanks }) => [
      ...known,
      ...blanks.map((blank) => take(rules, pool, blank, random)),
    ]);
    const reserves = benches.map(({ drafted, faceDown, strangers }) =>
      random.shuffled([...drafted, ...random.sample(strangers, faceDown)]),
    );
    return { deck: tracking.top.concat(pool), hands, roles: cast(castings, random), reserves, openHands: true };
  };
}

/** Takes a card out of the pool, each with a chance in proportion to its fit. */
function take(rules: Ruleset, pool: CardId[], blank: Blank, random: Random): CardId {
  for (;;) {
    const place = random.below(pool.length);
    if (random.chance(fit(rules, blank, sure(pool[place])))) return sure(pool.splice(place, 1)[0]);
  }
}

function cast(castings: Casting[], random: Random): Role[] {
  let left = 1;
  for (const { roles, chance } of castings) {
    if (random.chance(chance / left)) return roles;
    left -= chance;
  }
  return sure(castings.at(-1)).roles;
}

/** Who may be waiting in a seat's line-up: those it drafted face up, and so many of the heroes that nobody has seen. */
function bench(
  rules: Ruleset,
  { seats, draft, mode }: View,
  seat: number,
): { drafted: string[]; faceDown: number; strangers: string[] } {
  const { reserve } = sure(seats[seat]);
  if (!reserve.includes(null)) return { drafted: [], faceDown: 0, strangers: [] };
  const entered = seats.flatMap(({ hero, fallen }) => [hero, ...fallen]);
  const seen = [...entered, ...seats.flatMap((other) => other.reserve), ...draft.map(({ hero }) => hero)];
  const taken = draft.filter(({ takenBy }) => takenBy === seat);
  const drafted = taken.flatMap(({ hero }) => (hero && !entered.includes(hero) ? [hero] : []));
  const { fallen } = sure(seats[seat]);
  // A game from a set position has had no draft.
  const faceDown = Math.max(taken.length - 1 - fallen.length, reserve.length) - drafted.length;
  const { offers } = sure(rules.modes.get(sure(mode)));
  const strangers = [...rules.heroes.values()].filter(
    (hero) => !hero.boss && (offers?.(hero) ?? true) && !seen.includes(hero.id),
  );
  return { drafted, faceDown, strangers: strangers.map(({ id }) => id) };
}
