// What a mode is made of. Nothing outside a mode's own file asks for it by name.
import type { Seat, Text } from "@taoyuan/protocol";
import type { Role } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING } from "./flow.ts";
import type { ModeHints } from "./hints.ts";
import type { CardRule, Hero, Passives, PrintedCard, Skill } from "./rules.ts";
import type { Player } from "./state.ts";

export const OPENING_HAND = 4;
export const LAST_ROUND = 50;

export interface Wish {
  seat: Seat;
  role: Role;
}

/** The heroes that a game is played with. */
export interface Pools {
  heroes: string[];
  /** For each seat, those of them that it owns and should be offered; null if any will do. */
  owned: (string[] | null)[];
  freeChoice: boolean;
  /** Whether a player may once swap a hero of their offer. */
  swap?: boolean;
  /** The role that one player has chosen. */
  wish?: Wish;
}

export interface RoleRules {
  name: Text;
  goal: Text;
  /** Known only to its holder, until they die. */
  hidden?: boolean;
  /** Whether its holder has their hero's lord skills. */
  leads?: boolean;
  /** Added to its holder's max hp, at a table of this size. */
  hpBonus?(seats: number): number;
  /** They come after the hero's own, and can't be lost. */
  skills?: Skill[];
}

export interface NextTurn {
  seat: Seat;
  newRound: boolean;
}

export interface Mode {
  id: string;
  /** Goes up when the same inputs would give other events. */
  version: number;
  name: Text;
  /** One line, and the rules in full. */
  blurb: Text;
  text: Text;
  /** Heroes whose portraits can stand for it, where the hall has them. */
  faces?: string[];
  /**
   * The sentences of its `mode` prompts, and the labels of their choices. The choice `no_<key>` labels passing at a
   * prompt, and the sentence `awaiting_<key>` tells the others that `{who}` is being asked it.
   */
  prompts?: Record<string, Text>;
  choices?: Record<string, Text>;
  /** Labels of the marks in which it keeps its own state. They outlast the turn. */
  counters?: Record<string, Text>;
  /** The same for marks whose number says nothing. One with no label is not shown. */
  marks?: Record<string, Text | null>;

  seats: { min: number; max: number; usual: number };
  /** The person at each seat, numbered from 0 without gaps. By default each seat has its own. */
  holders?(seats: number, commanders: boolean): number[];
  /** `seats` counts only the places for people. Every other holder, and any place left free, is a bot of the hall's. */
  botsFill?: boolean;
  /** What the option `commanders` does. Without this the mode doesn't take it. */
  commanders?: Text;
  /** Whether its games may be rated. With more than two seats it has ratings of its own, by team or else by role. */
  ranked?: boolean;
  /** Whether the queue takes it, though it isn't ranked. */
  queued?: boolean;
  /** Whether the hero may be offered; any, by default. */
  offers?(hero: Hero): boolean;
  /** How many heroes it takes to open a game. */
  heroesNeeded(seats: number): number;
  /** Heroes that only this mode seats. They are in no pool and no collection. */
  bosses?: Hero[];
  /** How many heroes may wait behind a seat's first. */
  reserves?: number;
  /** The game is drawn when this round ends; the 50th, by default. */
  lastRound?: number;
  /** Whether the card is in the deck; all, by default. */
  plays?(card: PrintedCard): boolean;

  /** What holds for every player, ahead of their skills. It is no skill, and is not shown as one. */
  laws?: Passives;
  /** What it replaces in a hero's or an equipment's skill, by the skill's id. */
  amends?: Record<string, (skill: Skill) => Partial<Skill>>;
  /** Whether such a hand card may be recast, besides those that always may. */
  recasts?(rule: CardRule): boolean;
  /** What the cards and skills that it changes say here, by id. */
  texts?: Record<string, Text>;

  roles?: Record<Role, RoleRules>;
  /** The roles at a table of this size, the first player's first. */
  cast?(seats: number): Role[];
  /** The cast is by seat instead, and nothing is dealt at random. */
  fixedCast?: boolean;
  /** One person among bots may choose their role: `chooseHeroes` grants `pools.wish`. */
  chosenRoles?: boolean;
  teamOf?(seat: Seat): number;
  /** The teams' names, if they have any. */
  sides?: Text[];
  /** Whether a living player sees another's hand. */
  seesHand?(viewer: Player, owner: Player): boolean;

  /** The seats from which the first player is drawn; all by default. */
  firstSeats?: Seat[];
  /** That draw only starts the opening, which then calls `nameFirst`. */
  namesFirst?: boolean;
  /** Deals any roles, and has a hero enter at each seat. */
  chooseHeroes(duel: Duel, pools: Pools): Flow;
  /** Its heroes are picked from offers, so the option `swap` applies. */
  swaps?: boolean;
  /** Added to the seat's opening hand. */
  extraCards?(duel: Duel, seat: Seat): number;
  /** Runs after the game start, and before the first turn. A set position has none. */
  beforeTurns?(duel: Duel): Flow;
  /** Whether the first turn of the game draws one card fewer. */
  firstTurnPenalty?: boolean;
  /** Who goes after the turn that has just ended: a living player. It may ask. By default, the next seat. */
  nextTurn?(duel: Duel): NextTurn | Flow<NextTurn>;
  /** Runs whenever nothing is left resolving. */
  settle?(duel: Duel): Flow;

  /** Who has won now that `dead` has died, or null if the game goes on. */
  winners(duel: Duel, dead: Player): Seat[] | null;
  /** Rewards and penalties. */
  afterDeath?(duel: Duel, dead: Player, killer: Player | null): Flow;
  /** Each seat's points at the end. A draw has no winners. */
  scores?(duel: Duel, winners: Seat[]): number[];

  /** How bots should play it. The rules never read this. */
  bot?: ModeHints;
}

export function settle(duel: Duel): Flow {
  return duel.mode.settle?.(duel) ?? NOTHING;
}
