import type { Seat } from "../basics.ts";
import type { BoardSettings } from "./board.ts";

export type Mode = "solo" | "daily" | "race";

/** Why `cell` is safe: it follows from the `numbers`, which also show that `mines` are mines. */
export interface Proof {
  cell: number;
  numbers: number[];
  mines: number[];
  /** Whether it also takes the board's total of mines. */
  byCount: boolean;
}

/** What logic says of a position: a safe cell; that there is none; or that a bounded search could not tell. */
export type Advice = ({ kind: "safe" } & Proof) | { kind: "guess" } | { kind: "unknown" };

export type Fate = "cleared" | "exploded" | "resigned";

/** `outlasted`: nobody who was still sweeping could be caught. `mine`: the last one sweeping hit one. */
export type Reason = "cleared" | "mine" | "outlasted" | "resigned" | "timeout";

/** Times are the match's running time. */
export type Event =
  | { type: "started"; settings: BoardSettings; mode: Mode; seats: number; start: number | null; day: string | null }
  | { type: "countdown"; until: number }
  | { type: "began"; at: number; deadline: number | null }
  /** A null seat is the opening that every racer gets. */
  | { type: "opened"; seat: Seat | null; cells: number[]; numbers: number[] }
  /** What the others learn of a racer's `opened`. */
  | { type: "advanced"; seat: Seat; count: number }
  | { type: "flagged"; seat: Seat; cell: number; on: boolean }
  | { type: "hinted"; seat: Seat; advice: Advice }
  | { type: "exploded"; seat: Seat; cells: number[] }
  | { type: "finished"; seat: Seat; fate: Fate; at: number }
  /** The safe move that there was before the seat hit a mine. */
  | { type: "reviewed"; seat: Seat; advice: Advice }
  | { type: "revealed"; mines: number[]; threeBV: number }
  | { type: "ended"; at: number; ranked: boolean };

export interface Prompt {
  id: number;
  kind: "sweep";
  deadline: number | null;
  /** The lowest `n` that the seat's next action may carry. */
  n: number;
}
