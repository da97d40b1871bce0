// What a skill can tell the bots about itself. Every value is in cards: an unseen card is worth 1, and an hp about 2.
import type { Seat } from "@taoyuan/protocol";
import type { About, CardId, Option, Pickable } from "@taoyuan/protocol/duel";
import type { PrintedCard } from "../engine/rules.ts";
import type { Player } from "../engine/state.ts";
import type { Mind } from "./mind.ts";

/** How to take an option, and by how much that beats passing. */
export interface Plan {
  value: number;
  cards?: Pickable[];
  targets?: Seat[];
}

/** Null never takes the option, so it is only for a question that can be declined. */
export type Weigh = (mind: Mind, option: Option, about: About) => Plan | null;

/** A play phase goes from the highest of these to the lowest. */
export const ORDER = { draw: 9, equip: 8, strip: 7, prepare: 6, trick: 5, slash: 4, late: 2, last: 1 };

export interface Hints {
  /** By the key of each question in the skill's `prompts`. `play` is its action. */
  asks?: Record<string, Weigh>;
  /** When in the play phase to take its action: one of `ORDER`. */
  order?: number;
  /** What the skill adds to the value of any answer of its owner's. */
  bonus?(mind: Mind, option: Option, cards: readonly Pickable[]): number;
  /** What the skill adds to the worth of a card in its owner's hand. Conversions count without being told. */
  keeps?(card: PrintedCard, mind: Mind): number;
  /** What its owner gets out of surviving damage. */
  whenHurt?: number;
  /** What its owner gets out of each Dodge. */
  whenDodging?: number;
  /** What its owner gets out of losing an equipped card. */
  whenStripped?: number;
  /** How many Slashes its owner's rival needs for each round of a Duel. */
  duelNeeds?: number;
  /** What it is worth to the bot that the skill's judgement of `judged` ends on this card. */
  judgement?(mind: Mind, card: PrintedCard, judged: Player): number;
  /** Whether naming a target helps (1) or harms (-1) them. Damage, gifts and thefts are noticed without it. */
  intent?(choice: string | undefined): number;
}

/** What a bot believes beyond the public facts. */
export interface Beliefs {
  /** How much `me` wants `other` to do well: about 1 for a friend and -1 for a foe. */
  side(me: Player, other: Player): number;
  /** The cards that `me` knows to be in the hand of `other`. */
  known(me: Player, other: Player): readonly CardId[];
  /** How many play actions have been taken this turn. */
  actions: number;
}
