// For the server alone: a browser gets a puzzle as a match, and its solution only after a try.
import type { MinedPuzzle } from "./puzzle.ts";
import puzzles from "./puzzles.json" with { type: "json" };

export type { MinedPuzzle } from "./puzzle.ts";
export { configOf, playSolution } from "./solution.ts";
export { goalFrom, hintFrom, outlineOf } from "./words.ts";

/** Easiest first. `npm run bench puzzles` writes them. */
export const MINED = puzzles as MinedPuzzle[];
