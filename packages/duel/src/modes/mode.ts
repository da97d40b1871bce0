import type { Seat } from "@taoyuan/protocol";
import type { Duel } from "../engine/duel.ts";
import type { Flow } from "../engine/flow.ts";
import type { ModeRules } from "../engine/rules.ts";

/** The heroes that a game is played with. */
export interface Pools {
  heroes: string[];
  /** For each seat, those of them that it owns and should be offered; null if any will do. */
  owned: (string[] | null)[];
  freeChoice: boolean;
}

/** A mode's rules of play, and how its games open. */
export interface GameMode extends ModeRules {
  /** Whether it leaves out the heroes who need company. */
  oneOnOne: boolean;
  /** How many heroes it takes to open a game. */
  heroesNeeded(seats: number): number;
  /** The seats from which the first player is drawn; all by default. */
  firstSeats?: Seat[];
  /** Deals any roles, and has a hero enter at each seat. */
  chooseHeroes(duel: Duel, pools: Pools): Flow;
  /** Added to the seat's opening hand. */
  extraCards?(duel: Duel, seat: Seat): number;
}

export const OPENING_HAND = 4;
