import type { Seat } from "@taoyuan/protocol";
import type { Allegiance, CardId, Element, Gender, Mode, Role, Suit } from "@taoyuan/protocol/duel";
import type { Power } from "./power.ts";
import type { CardRule, Color } from "./rules.ts";
import type { Hook, Timing } from "./timings.ts";

/** One seat as plain data. Its lists and marks are replaced, never changed, so prompts, events and copies share them. */
export interface SeatState {
  /** Null until a hero enters. */
  hero: string | null;
  /** These start as the hero's, and effects change them. Skills are in the order that they resolve. */
  skills: string[];
  kingdom: Allegiance;
  gender: Gender;
  hp: number;
  maxHp: number;
  alive: boolean;
  chained: boolean;
  faceDown: boolean;
  role: Role | undefined;
  hand: CardId[];
  equipment: CardId[];
  /** Delayed tricks in the order placed, each with the name that it counts as. */
  judgement: { card: CardId; as: string }[];
  /** Cards that skills keep beside the hero, by pile. None is empty. */
  piles: Record<string, CardId[]>;
  /** What has happened this turn, counters, and which limited skills are spent. All of it is public. */
  marks: Record<string, number>;
  /** Heroes whose skills the seat may borrow, known only to itself, and the one that it shows. */
  forms: string[];
  form: { hero: string; skill: string } | null;
  /** The heroes still to enter, next first. */
  reserve: string[];
}

/** A whole game as plain data, at a moment when no effect is half done. */
export interface Position {
  mode: Mode;
  first: Seat;
  turn: Seat;
  /** In an extra turn: who had the last ordinary one. */
  extraAfter?: Seat;
  round: number;
  lastRound: number;
  /** Top first. */
  deck: CardId[];
  discard: CardId[];
  seats: SeatState[];
  /** The game's heroes that nobody has seen enter or lie face up. */
  pool: string[];
  /** Every hand is public, so nobody is asked only to keep one secret. */
  openHands: boolean;
}

/** A hero at the table. The one that replaces a dead hero is a new object, so no effect under way can reach it. */
export interface Player extends SeatState {
  readonly seat: Seat;
  /** While they wait for rescue, and while their death sets off skills. */
  plight: "dying" | "departing" | null;
  /** The seat's skills, then those of the equipment, then the effects on it, in the order that they resolve. */
  powers: Power[];
  /** The same, by each timing, query and ability that they have. */
  listeners: Map<Hook, Power[]>;
  /** Those that hear other players' timings. */
  onlookers: Map<Timing, Power[]>;
}

/** A card as it is used or played: a physical card as itself, one converted from others, or a virtual one. */
export interface Card {
  rule: CardRule;
  /** The physical cards that it is made of. */
  parts: CardId[];
  color: Color | null;
  /** Only one that is made of a single card has these. */
  suit: Suit | null;
  rank: number | null;
  /** Whether any of its parts came from a hand. */
  fromHand: boolean;
}

/** One use of a card, with all that effects have changed about it. */
export interface Use {
  user: Player;
  card: Card;
  aims: Aim[];
  /** The skill that made the card, if one did. */
  skill: string | undefined;
  asAction: boolean;
  /** Whether it counts toward its limit. */
  counted: boolean;
  /** Who deals its damage. */
  source: Player;
  /** Added to its damage or healing. */
  bonus: number;
  /** Whether it opens no window in which to cancel it. */
  unstoppable: boolean;
  /** Its targets go from the lowest of these to the highest, in place of action order. */
  order: ((target: Player) => number) | undefined;
  /** Cards that it turned up on the table, and that go when it does. */
  revealed: CardId[];
  /** What skills have noted of it, each under its own id. */
  notes: string[];
}

/** A use's entry for one target. */
export interface Aim {
  use: Use;
  target: Player;
  /** A player whom it names along with this target. */
  victim: Player | undefined;
  /** How many cards the target must answer with each time, and the user where the two take turns. */
  targetNeeds: number;
  userNeeds: number;
  /** The target is not asked for an answer. */
  unavoidable: boolean;
  /** The target's armour is off until this entry is cancelled, has done its damage or is otherwise finished. */
  piercing: boolean;
  cancelled: boolean;
  /** The skill that has made it have no effect. */
  voidedBy: string | undefined;
}

export interface Damage {
  target: Player;
  source: Player | null;
  amount: number;
  element: Element;
  card: Card | null;
  /** The use that it comes from, and for direct damage that use's entry. */
  use: Use | null;
  aim: Aim | null;
  /** Neither spread nor transferred. */
  direct: boolean;
  spread: boolean;
  prevented: boolean;
  /** Whether it made its victim start dying. */
  felled: boolean;
  /** From the source to the target, as hp fell. */
  distance: number;
  /** What skills have noted of it, each under its own id. */
  notes: string[];
  /** Runs once, when its victim is done with it in any way. */
  settled: (() => void) | undefined;
}
