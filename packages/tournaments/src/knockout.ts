import type { System } from "./types.ts";

export const roundsToFindOne = (entrants: number): number => Math.max(1, Math.ceil(Math.log2(entrants)));

/** The seeds from the top of a bracket to its foot, so that the best two can meet only in the final. */
function bracket(rounds: number): number[] {
  return rounds ? bracket(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]) : [0];
}

/** The seeds that a field lacks are byes, which so fall to the best. */
export const knockout: System = {
  tieBreaks: ["reached"],
  rounds: (_, entrants) => roundsToFindOne(entrants),
  draw({ entrants, pairings }, round) {
    const rounds = roundsToFindOne(entrants.length);
    const before = pairings.filter((pairing) => pairing.round === round - 1);
    const winners = new Map(before.map(({ board, verdict }) => [board, verdict?.winners[0]]));
    const seeds = bracket(rounds);
    const arrival = (slot: number): string | undefined =>
      round === 1 ? entrants[seeds[slot] ?? -1]?.id : winners.get(slot);
    return Array.from({ length: 2 ** (rounds - round) }, (_, board) => {
      const pair = [arrival(2 * board), arrival(2 * board + 1)];
      return entrants.flatMap(({ id }) => (pair.includes(id) ? id : []));
    });
  },
};
