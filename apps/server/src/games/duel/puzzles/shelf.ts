import { MINED, type MinedPuzzle } from "@taoyuan/duel-lessons/mined";
import { DAY } from "../../../platform/calendar.ts";

/** The ids are digests, so this order is as good as shuffled. */
const BY_TURN = MINED.toSorted((one, other) => (one.id < other.id ? -1 : 1));

/** A later version may no longer ship one that an account has tried. */
export const PUZZLES = new Map(MINED.map((puzzle) => [puzzle.id, puzzle]));

/** None comes again until all have had their day. */
export function puzzleOfDay(day: string): MinedPuzzle {
  return BY_TURN[(Date.parse(day) / DAY) % BY_TURN.length] as MinedPuzzle;
}
