import type { BotLevel, GameId, Result, Seat } from "@taoyuan/protocol";
import type { z } from "zod";
import type { Random } from "./random.ts";
import type { Told } from "./told.ts";

/** The shapes that make one game. All are plain JSON. */
export interface GameTypes {
  /** What a host chooses. */
  options: object;
  /** The options with all that the match depends on resolved: pools, lists, versions. Stored in `start`. */
  config: object;
  action: object;
  event: { type: string };
  prompt: Prompt;
  view: object;
}

export interface Prompt {
  /** Changes whenever the seat is asked something new, and only then. */
  id: number;
  kind: string;
  /** In the match's running time. The server sends it on as a time since the epoch. */
  deadline: number | null;
}

/** What can happen to a match. `at` is its running time in milliseconds: it never goes back, and leaves out downtime. */
export type Input<T extends GameTypes = GameTypes> = {
  at: number;
  /** The match is a try at a daily puzzle, and the day is over. */
  overdue?: true;
} & (
  | { type: "start"; config: T["config"]; bots: (BotLevel | null)[] } // one entry a seat; null is a person
  | { type: "act"; seat: Seat; action: T["action"] }
  | { type: "timeout" } // only at or after `wakeAt()`
  | { type: "resign"; seat: Seat; reason: "resigned" | "abandoned" }
  | { type: "draw" } // all agreed; only where the terms allow it
  | { type: "entrust"; seat: Seat } // the person hands the seat to a stand-in; only in a match with `hasStandIn`
  | { type: "return"; seat: Seat } // the person takes the seat back from a stand-in
  | { type: "join"; seat: Seat } // a latecomer takes the next seat, or one who resigned their own; only where the terms allow it
);

/** What follows for one seat from a finished match. */
export interface Standing {
  /** Whether enough was played to earn a reward. */
  played: boolean;
  /** In a game of teams: the player's, and whether they walked out on it. */
  team?: { side: string; deserted: boolean };
  /** The heroes that the seat played. */
  heroes?: string[];
  /** In a game of questions. */
  answers?: { right: number; wrong: number };
  /** An entry for a hall of fame. Only runs on one `board` are compared, and the highest `score` leads. */
  record?: { board: string; score: number; detail: Record<string, number> };
}

/** A deterministic state machine: the same random source and inputs give the same events. */
export interface Match<T extends GameTypes = GameTypes> {
  /** A refused input throws a `Refusal` and changes nothing. Any other throw is a fault in the rules. */
  apply(input: Input<T>): Told<T["event"]>[];
  /**
   * May refuse a new input before it is applied, and changes nothing. A recovery doesn't ask, so a limit that is put
   * here ends no match that has already gone past it.
   */
  vet?(input: Input<T>): void;
  prompt(seat: Seat): T["prompt"] | null;
  /** The same prompt with what only helps a person to read it, which bots shouldn't pay for. It changes nothing. */
  explainedPrompt?(seat: Seat): T["prompt"] | null;
  /** When the match next needs a `timeout` input. */
  wakeAt(): number | null;
  result(): Result | null;
  /** Asked once there is a result. */
  standing(seat: Seat): Standing;
  /** Whether a bot plays this person's seat for now. */
  hasStandIn?(seat: Seat): boolean;
  /** Whether the person, for now, has no part in a match that goes on. With this, people set the bots' pace. */
  isOut?(seat: Seat): boolean;
}

/** What the hall needs to know to seat people at a game with given options. */
export interface Terms {
  /** A table has `max` seats and may start once `min` are taken. Players are then numbered without gaps. */
  seats: { min: number; max: number };
  /** The match has this many players: those seated keep their places, and the hall puts a bot in every other. */
  filledTo?: number;
  /** Whether a result may change ratings, when every player is a person. */
  ratable: boolean;
  /** Those of teams are kept apart, each under this name. */
  ladder?: string;
  /** Whether the hall's queue gathers players for it. */
  queued?: boolean;
  /** Whether the options suit only one person, as a game with no clock does. */
  onePerson: boolean;
  /** Whether the players may agree to a draw. */
  drawable: boolean;
  /** Whether someone who stays disconnected gives up the match. */
  absenceForfeits: boolean;
  /** Whether a free seat may be taken while the match runs. */
  latecomers: boolean;
  /** It earns nothing, however much of it is played. */
  practice?: boolean;
  /** The host sees what others may not, so the role passes to nobody when they leave. */
  keepsHost?: boolean;
}

/** Plays one seat from what a person there would get, and nothing else. */
export interface Bot<T extends GameTypes = GameTypes> {
  see(event: T["event"]): void;
  decide(prompt: T["prompt"], budget?: Budget): Decision<T> | null;
}

/** A bot that searches stops when `spent` says so. Without a budget it does a fixed amount of work. */
export interface Budget {
  spent(): boolean;
}

export interface Decision<T extends GameTypes = GameTypes> {
  action: T["action"];
  /** How long after the prompt to send it, so that a person can follow. */
  pauseMs: number;
  /** Why, in the game's own terms, for a person who asked for advice. */
  reason?: object;
}

export interface Bots<T extends GameTypes = GameTypes> {
  /** `random` is the bot's own, never the match's. */
  create(level: BotLevel, seat: Seat, random: Random): Bot<T>;
  /** The levels that may search, and for how long in the hall. */
  thinkingMs?: Partial<Record<BotLevel, number>>;
  /** Whether deciding takes long enough to belong in a worker thread. */
  searches?(level: BotLevel, prompt: T["prompt"]): boolean;
  /** Whether a person among bots may ask what the strongest bot would do in their place. */
  advises?: boolean;
}

export interface Game<T extends GameTypes = GameTypes> {
  id: GameId;
  /** Goes up when the same inputs would give other events. */
  version: number;
  /** The ids of the host's own content that it is played with, if there is any. */
  addOns?: string[];
  options: z.ZodType<T["options"]>;
  action: z.ZodType<T["action"]>;
  terms(options: T["options"]): Terms;
  /** The options as anyone may see them before the end. */
  shown(options: T["options"]): object;
  create(random: Random): Match<T>;
  /** The fold, from `protocol`, that makes a view of the events that a viewer may see. */
  emptyView(seat: Seat | null): T["view"];
  reduce(view: T["view"], event: T["event"]): T["view"];
  bots?: Bots<T>;
}
