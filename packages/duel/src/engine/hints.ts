// What a skill can tell the bots about itself. Every value is in cards: an unseen card is worth 1, and an hp about 2.
// The rules never read any of it, and no bot is here: only what a pack may ask of one.
import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { About, CardId, Element, Option, Pickable } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import type { CardRule, Hero, PrintedCard, Skill } from "./rules.ts";
import type { Player } from "./state.ts";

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
  bonus?(mind: Mind, option: Option, cards: readonly Pickable[], about: About): number;
  /** For its `rescue`. Without this, it is kept for when the bot's cards fall short. */
  rescue?: Weigh;
  /** Which card to put into a rank contest that it calls for, on either side. Null leaves that to the bot. */
  contest?: Weigh;
  /** Whether the card does no harm when its owner uses it or is its target. */
  defuses?(rule: CardRule): boolean;
  /** Whether its effect keeps such damage from whoever is under it. */
  wards?(element: Element): boolean;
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

/** What a bot knows before the heroes have entered. */
export interface Prospects {
  /** The win rate in percent of each hero that its seat has been offered. */
  offer: number[];
  /** The hero that the option picks, if it picks one. */
  hero: Hero | undefined;
}

export interface ModeHints {
  /** By the key of each question in the mode's `prompts`. */
  asks?: Record<string, Weigh>;
  /** The same for those of its opening, in points of win rate: over passing, or on top of the picked hero's own. */
  opening?: Record<string, (prospects: Prospects, option: Option) => number>;
  /** How many times more than usual a player matters, to friend and foe alike. */
  weight?(player: Player): number;
}

/** What a bot believes beyond the public facts. */
export interface Beliefs {
  /** How much `me` wants `other` to do well: about 1 for a friend and -1 for a foe. */
  side(me: Player, other: Player): number;
  /** The cards that `me` knows to be in the hand of `other`. */
  known(me: Player, other: Player): readonly CardId[];
  /** The share of a player's face-down claims that can be expected to be true. */
  honesty(player: Player): number;
  /** How many play actions have been taken this turn. */
  actions: number;
}

/**
 * One seat's reading of the table at one prompt, and the questions that a hint may ask of it. A value is what
 * something is worth to this seat, so harm to a foe is positive. Of another's hand, read only its length and `holds`.
 */
export interface Mind {
  readonly duel: Duel;
  readonly me: Player;
  readonly beliefs: Beliefs;
  readonly random: Random;
  readonly foes: Player[];
  /** The bot is one of them. */
  readonly friends: Player[];
  /** By how many cards the bot's hand is over its limit. */
  readonly excess: number;

  at(seat: Seat | undefined): Player;
  rule(name: string): CardRule;
  /** A skill that someone at the table has. */
  skill(id: string | undefined): Skill | undefined;
  /** About 1 for a friend and a little more for the bot itself, about -1 for a foe, and between where it is unsure. */
  side(player: Player): number;
  rivalsOf(player: Player): Player[];
  /** Whether these cards are the bot's whole hand. */
  empties(cards: readonly Pickable[]): boolean;
  /** How many cards of a family a player can come up with: exactly for the bot, and as expected for others. */
  holds(player: Player, family: string): number;
  /** The chance that a player can come up with one. */
  mayHold(player: Player, family: string): number;
  wears(player: Player, name: string): boolean;
  /** The sum of one of the numbers that a player's skills hint. */
  trait(player: Player, trait: "whenHurt" | "whenDodging" | "whenStripped" | "duelNeeds"): number;

  /** The value of damage to a player, with armour, chains and what their skills make of it. */
  harm(target: Player, amount?: number, element?: Element): number;
  /** The value of a player healing 1. */
  heal(target: Player): number;
  /** What a player loses with a card of their equipment or judgement area, or with an unseen hand card. */
  lossOf(owner: Player, card: Pickable): number;
  /** What a card that the bot has, or could take, is worth as itself. */
  plainWorth(card: CardId): number;
  /** The same, or nearly that of what a skill can turn it into. */
  worth(card: CardId): number;
  /** The bot's own cards, least worth first. */
  byWorth(cards: readonly Pickable[]): CardId[];
  /** What giving these up costs. A hand over its limit in the play phase is about to lose some anyway. */
  cost(cards: readonly CardId[]): number;
  /** The value of the bot's Slash on a target, if it is made of no card in particular. */
  slashValue(target: Player, name?: string): number;
  /** The value of the best Slash that the bot's hand could make this turn, or 0. */
  bestSlash(): number;
  duelValue(user: Player, target: Player, parts?: CardId[]): number;
  /** What it is worth that a judgement for `cause` ends on this card. */
  judgementValue(cause: string, card: PrintedCard, judged: Player): number;
  /** The bot's best card for a rank contest that it wants to win, what it is worth, and its chance. */
  contest(): { card: CardId; cost: number; chance: number };

  /** Takes an option for `gain`, paying as little as it allows. */
  pay(option: Option, gain: number, targets?: Seat[]): Plan;
  /** Takes an option with its best targets: as few as it allows, and any others that add something. */
  aim(option: Option, gain: (target: Player) => number): Plan;
  /** The best of these cards of a player's for them to lose. */
  strip(owner: Player, from: readonly Pickable[]): Plan;
  /** For a skill that replaces a judgement card: the card that changes the most for the least. */
  retrial(option: Option, about: About): Plan;
}
