import type { Field, Pairing } from "./types.ts";

/** How often each name has been added. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(name: string, amount = 1): void {
    this.#counts.set(name, this.of(name) + amount);
  }

  of(name: string): number {
    return this.#counts.get(name) ?? 0;
  }
}

export const activeIn = ({ entrants }: Field): string[] => entrants.flatMap(({ id, active }) => (active ? id : []));

export const isBye = ({ players }: Pairing): boolean => players.length === 1;

export function scoresOf(pairings: Pairing[]): Tally {
  const scores = new Tally();
  for (const { players, verdict } of pairings)
    for (const [place, id] of players.entries()) scores.add(id, verdict?.points[place] ?? 0);
  return scores;
}

export function byesOf(pairings: Pairing[]): Tally {
  const byes = new Tally();
  for (const id of pairings.filter(isBye).flatMap(({ players }) => players)) byes.add(id);
  return byes;
}

/** How often two have been drawn together, by their places among `ids`. */
export function meetingsAmong(ids: string[], pairings: Pairing[]): (one: number, other: number) => number {
  const places = new Map(ids.map((id, place) => [id, place]));
  const counts = new Uint8Array(ids.length ** 2);
  const count = (one: number, other: number): number => counts[one * ids.length + other] ?? 0;
  for (const { players } of pairings) {
    const here = players.flatMap((id) => places.get(id) ?? []);
    for (const one of here) for (const other of here) counts[one * ids.length + other] = count(one, other) + 1;
  }
  return count;
}
