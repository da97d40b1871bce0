import type { Board } from "../board.ts";
import type { Solution } from "./solution.ts";

export interface MinedPuzzle {
  /** A digest of the board, so that mining again keeps the ratings of those that it finds again. */
  id: string;
  /** A first estimate, on the scale of players' ratings. */
  rating: number;
  /** Of the proof's random tries. */
  randomWins: number;
  board: Board;
  solution: Solution;
  /** The game of self-play that it goes back to. Puzzles of one family tend to be alike. */
  family: number;
}
