import type { Seat } from "../basics.ts";
import type { Event, EventOf } from "./events.ts";
import type { Miss } from "./judgement.ts";
import type { Options } from "./options.ts";
import type { Action, Prompt } from "./prompts.ts";

/** A number is one that is face up. */
export type Cell = "unseen" | "done" | number;

export type RunView = {
  level: number;
  /** The highest number at this level. */
  max: number;
  board: Cell[];
  hand: EventOf<"dealt"> | null;
  /** How many hands have been dealt, and how many of them the player answered rightly. */
  dealt: number;
  solved: number;
  score: number;
  hints: number;
  passes: number;
  /** What became of the hand before this one, and what that brought. */
  last: (EventOf<"settled"> & { numbers: number[]; cleared?: EventOf<"cleared">; milestone?: number }) | null;
};

/** `misses` are known only for the viewer's own seat. */
export type Racer = { score: number; found: number; misses: number; out: boolean; left: boolean };

export type RaceView = {
  racers: Racer[];
  round: EventOf<"round"> | null;
  /** The viewer's own right answers in this round. */
  own: string[];
  /** Null while the round is open. */
  outcome: EventOf<"round_ended"> | null;
  /** When the next round starts, during a break. */
  nextAt: number | null;
};

/** Times are the match's running time. `run` stays empty in a race, and `race` in a run. */
export type View = {
  seat: Seat | null;
  options: Options;
  /** The day whose puzzle this is. */
  day: string | null;
  run: RunView;
  race: RaceView;
  /** The latest failed answer to the open hand that the viewer may see. */
  missed: { answer: string; miss: Miss } | null;
  ended: EventOf<"ended"> | null;
};

export type PlayTypes = { view: View; event: Event; prompt: Prompt; action: Action };
