import type { Random } from "@taoyuan/game";
import type { Decider, Format, TieBreak } from "@taoyuan/protocol";

export interface Rules {
  format: Format;
  /** Of a Swiss, or of rounds of tables. With null, as many as the field needs. */
  rounds: number | null;
  bestOf: number;
  /** How many sit at one table. */
  seats: { min: number; max: number; usual: number };
  /** Those of a table of several, and first the open one that goes round. */
  roles: string[];
}

export interface Entrant {
  id: string;
  /** Whether they are still to be paired. */
  active: boolean;
}

export interface Game {
  match: string;
  /** None in a draw. */
  winners: string[];
  /** It counts for nothing: the hall ended it, or the organiser had it replayed. */
  void: boolean;
  /** At a table of several: the players' roles in their order, and who left the game to a bot. */
  roles?: (string | null)[];
  deserters?: string[];
}

export interface Verdict {
  by: Decider;
  winners: string[];
  /** In the order of the players. */
  points: number[];
}

export interface Pairing {
  round: number;
  /** From 0. In a knockout it is the place in the bracket. */
  board: number;
  /** One for a bye. Of two, the better seed is first; at a table, whoever has the open role. */
  players: string[];
  games: Game[];
  verdict: Verdict | null;
}

/** A tournament that has started. */
export interface Field {
  rules: Rules;
  /** The best seed first, and latecomers last. */
  entrants: Entrant[];
  pairings: Pairing[];
}

export interface Standing {
  /** Those whom nothing parts share one. */
  rank: number;
  id: string;
  score: number;
  /** In the order of the format's. */
  tieBreaks: number[];
}

/** One way to run a tournament. */
export interface System {
  tieBreaks: TieBreak[];
  rounds(rules: Rules, entrants: number): number;
  /** The players at each board of a round. An empty board is left out, and keeps its number. */
  draw(field: Field, round: number, random: Random): string[][];
}
