import type { Game, GameTypes, Input, Match, Standing } from "@taoyuan/game";
import type { BotLevel, GameId, Origin, Result, Seat } from "@taoyuan/protocol";
import type { Sql } from "../platform/database/sql.ts";

export type Entrant = { userId: string; bot?: undefined } | { userId?: undefined; bot: BotLevel };

/** Who is about to play, by seat. */
export interface Seating {
  entrants: Entrant[];
  /** The seat of whoever chose the options. */
  host: Seat;
  /** The hall gives the host the first of the game's `roles`, in place of its own way to find who has it. */
  hostLeads?: boolean;
  atTable: boolean;
  rated: boolean;
}

/** A puzzle that many play alike: its seed, a name under which an account may play it once, and its end. */
export interface Common {
  seed: string;
  once: string;
  sealedUntil: Date;
}

export interface Prepared<T extends GameTypes> {
  config: T["config"];
  /** Closes the match to outsiders, whatever its table says. */
  private?: boolean;
  common?: Common;
}

/** A game's rules, with what the server does around them. */
export interface HostedGame<T extends GameTypes = GameTypes> {
  game: Game<T>;
  /** Resolves the options into all that the match depends on. It may refuse. */
  prepare(options: T["options"], seating: Seating): Promise<Prepared<T>>;
  /** The game that one match is played with, where `game` has content that the match should be kept from. */
  gameOf?(config: T["config"]): Game<T>;
  /** Loads the content that a match needs, before it starts or is recovered. */
  load?(config: T["config"]): Promise<void>;
  /** The roles of a game whose first, open role the hall can give to a seat. None for any other game. */
  roles?(options: T["options"]): string[];
  /** Each seat's role in such a game, from the events of its first row. */
  rolesDealt?(events: T["event"][]): Map<Seat, string>;
  /** For a game that can be tried again from the middle: the inputs that lead there among these bots. It uses up `match`. */
  retrace?(match: Match<T>, inputs: Input<T>[], bots: (BotLevel | null)[]): Iterable<Input<T>>;
  /** Secrets stay secret after the end: each caller gets only the events of their own seat. */
  confidential?: boolean;
  /** A player may open a private match to others, once it has ended. */
  shareable?: boolean;
}

/** Refuses a game that the hall doesn't have. */
export type FindGame = (id: GameId) => HostedGame;

/** A match that has just ended. If the hall aborted it, no seat has an outcome or a standing. */
export interface Finished {
  id: string;
  game: GameId;
  /** As anyone may see them. */
  options: Record<string, unknown>;
  tableId: string | null;
  groupId: string | null;
  /** The feature that started it knows its own by this. */
  origin: Origin | undefined;
  rated: boolean;
  /** Whose ratings it changes, if not the usual ones. */
  ladder: string | undefined;
  rewarded: boolean;
  result: Result;
  at: Date;
  seats: {
    userId: string | null;
    bot: BotLevel | null;
    outcome: "win" | "loss" | "draw" | null;
    standing: Standing | null;
  }[];
}

type AfterCommit = () => unknown;

/** Records what follows from a result, in the transaction of the match's last row. */
export type ResultListener = (tx: Sql, finished: Finished) => Promise<AfterCommit | undefined> | Promise<void>;
