import measured from "./strengths.json" with { type: "json" };

type Rates = { alone?: number; drawnAlone?: number; inCompany?: number };

const AVERAGE = 50;
/** `npm run bench duel strengths` writes them. */
const RATES: Record<string, Rates> = measured;

/** A hero's win rate in percent, one on one or at a larger table. One that wasn't measured is taken as average. */
export function strengthOf(hero: string | null | undefined, seats: number): number {
  const rates = hero ? RATES[hero] : undefined;
  return (seats === 2 ? rates?.alone : rates?.inCompany) ?? AVERAGE;
}

/** In percent of games one on one between normal bots. */
const BROKEN = { wins: 68, draws: 15 };

/** The heroes who decide a game of two by being dealt: they win too many, or make too many draws. */
export function brokenHeroes(): string[] {
  return Object.entries(RATES).flatMap(([hero, { alone = 0, drawnAlone = 0 }]) =>
    alone >= BROKEN.wins || drawnAlone >= BROKEN.draws ? hero : [],
  );
}
