import type { System } from "./types.ts";

export const roundsForAllToMeet = (entrants: number): number => entrants - 1 + (entrants % 2);

/** The circle method: the last seed stands still and the others turn. In an odd field that place is the bye. */
export const roundRobin: System = {
  tieBreaks: ["head_to_head", "sonneborn_berger", "wins"],
  rounds: (_, entrants) => roundsForAllToMeet(entrants),
  draw({ entrants }, round) {
    const turning = roundsForAllToMeet(entrants.length);
    const at = (steps: number): number => (round - 1 + steps + turning) % turning;
    const pairs = Array.from({ length: (turning - 1) / 2 }, (_, step) => [at(step + 1), at(-step - 1)]);
    return [...pairs, [at(0), turning]].map((seeds) =>
      seeds.toSorted((a, b) => a - b).flatMap((seed) => entrants[seed]?.id ?? []),
    );
  },
};
