import type { Seat } from "@taoyuan/protocol";
import type { CardId, Element, Mode, Role } from "@taoyuan/protocol/duel";
import type { Power } from "./power.ts";
import type { CardRule, Color, Hero, Hook } from "./rules.ts";

/** One seat as plain data. Its lists and marks are replaced, never changed, so prompts, events and copies share them. */
export interface SeatState {
  /** Null until a hero enters. */
  hero: string | null;
  hp: number;
  maxHp: number;
  alive: boolean;
  chained: boolean;
  role: Role | undefined;
  hand: CardId[];
  equipment: CardId[];
  /** Delayed tricks in the order placed, each with the name that it counts as. */
  judgement: { card: CardId; as: string }[];
  /** What has happened this turn, and which limited skills are spent. All of it is public. */
  marks: Record<string, number>;
  /** The heroes still to enter, next first. */
  reserve: string[];
}

/** A whole game as plain data, at a moment when no effect is half done. */
export interface Position {
  mode: Mode;
  first: Seat;
  turn: Seat;
  round: number;
  /** Top first. */
  deck: CardId[];
  discard: CardId[];
  seats: SeatState[];
  /** Every hand is public, so nobody is asked only to keep one secret. */
  openHands: boolean;
}

/** A hero at the table. The one that replaces a dead hero is a new object, so no effect under way can reach it. */
export interface Player extends Omit<SeatState, "hero"> {
  readonly seat: Seat;
  readonly hero: Hero;
  /** The hero's skills, then those of the equipment, in the order that they resolve. */
  powers: Power[];
  /** The same, by each timing, query and ability that they have. */
  listeners: Map<Hook, Power[]>;
}

/** A card as it is used or played: a physical card as itself, one converted from others, or a virtual one. */
export interface Card {
  rule: CardRule;
  /** The physical cards that it is made of. */
  parts: CardId[];
  color: Color | null;
}

/** One use of a card, with all that effects have changed about it. */
export interface Use {
  user: Player;
  card: Card;
  aims: Aim[];
  asAction: boolean;
  /** Who deals its damage. */
  source: Player;
  /** Added to its damage or healing. */
  bonus: number;
  /** A player whom it names without targeting them. */
  victim: Player | undefined;
  /** Whether it opens no window in which to cancel it. */
  unstoppable: boolean;
  /** Cards that it turned up on the table, and that go when it does. */
  revealed: CardId[];
}

/** A use's entry for one target. */
export interface Aim {
  use: Use;
  target: Player;
  /** How many cards the target must answer with each time, and the user where the two take turns. */
  targetNeeds: number;
  userNeeds: number;
  /** The target is not asked for an answer. */
  unavoidable: boolean;
  /** The target's armour is off until this entry is cancelled, has done its damage or is otherwise finished. */
  piercing: boolean;
  cancelled: boolean;
}

export interface Damage {
  target: Player;
  source: Player | null;
  amount: number;
  element: Element;
  card: Card | null;
  /** The entry of the use that deals it, unless it was spread. */
  aim: Aim | null;
  spread: boolean;
  prevented: boolean;
  /** From the source to the target, as hp fell. */
  distance: number;
}
