// What cards, skills and heroes are made of. The engine knows these shapes and none of their instances.
import type { Text } from "@taoyuan/protocol";
import type { Allegiance, CardId, CardInfo, CardType, Gender, Slot, UnusableReason } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import type { Answer, Flow, Offer } from "./flow.ts";
import type { Hints } from "./hints.ts";
import type { Power } from "./power.ts";
import type { Aim, Card, Player, Use } from "./state.ts";
import type { Adjusters, Triggers, Verb, Vetoers } from "./timings.ts";
import type { Supply } from "./ways.ts";

export type Color = "red" | "black";

export interface PrintedCard extends CardInfo {
  color: Color;
  rule: CardRule;
}

/** What all cards of one name do. */
export interface CardRule {
  id: string;
  name: Text;
  text: Text;
  prompts?: Record<string, Text>;
  marks?: Record<string, Text>;
  type: CardType;
  /** Cards of one family share a limit and answer the same requests. */
  family: string;

  /** Whom it affects as a play action. A card without this only answers other cards. */
  targets?: "self" | "others" | "everyone" | { max: number; self?: boolean };
  /** How far away a chosen target may be. */
  reach?: number | "attack_range";
  /** How many play actions of its family a turn allows. */
  limit?: number;
  /** Each play phase has that limit afresh. */
  limitPerPhase?: boolean;
  recastable?: boolean;
  /** Why the card itself rules out this target, if it does. */
  refuses?(duel: Duel, target: Player): UnusableReason | null;
  /** For a card that also names a victim: who may be named along with this target. */
  victims?(duel: Duel, target: Player): Player[];
  /** Whether `user` may use it on a dying player. */
  rescues?(user: Player, dying: Player): boolean;

  /** Runs as it is paid for. */
  paid?(duel: Duel, use: Use): void;
  /** Runs once, when the targets are fixed. */
  begin?(duel: Duel, use: Use): void;
  /** A target that it would do nothing to is skipped. */
  affects?(target: Player): boolean;
  effect?(duel: Duel, aim: Aim): Flow;
  /** A delayed trick's part in the judgement phase. The card is on the table, and is discarded if it stays there. */
  due?(duel: Duel, player: Player, card: Card): Flow;

  slot?: Slot;
  range?: number;
  /** What it grants while equipped. */
  skill?: Skill;
}

/** Lets cards be used or played as another. */
export interface Conversion {
  as: CardRule;
  /** One hand card, unless it says otherwise. */
  from?: "two_hand_cards" | "hand_or_equipment";
  accepts(card: PrintedCard, power: Power): boolean;
}

/** Any `count` of the cards `from` make a `rule`. With a count of 0 the card is virtual, or comes from elsewhere. */
export interface Recipe {
  rule: CardRule;
  from: CardId[];
  count: number;
  /** The cards are only its price, and it has no colour. Or they make it, but lie face down as it is aimed. */
  face?: "price" | "hidden";
  /** The one player that it can be aimed at. */
  only?: Player;
}

/** Why a player is to come up with a card. */
export interface Occasion {
  player: Player;
  verb: Verb;
  asAction: boolean;
  wanted(rule: CardRule): boolean;
}

/** For a card that is got in some other way than by a conversion. */
export interface Supplier {
  /** It is the other players who may do so. */
  byOthers?: boolean;
  /** With an empty hand these must rest on public facts alone. Those that aren't wanted are dropped. */
  recipes(power: Power, occasion: Occasion): Recipe[];
  /**
   * Runs once it is chosen. Gives the physical cards that make it, or null if it comes to nothing. Where it may turn
   * out to be another of the cards that are wanted, it gives the whole supply.
   */
  procure?(power: Power, answer: Answer, occasion: Occasion, targets: Player[]): Flow<CardId[] | Supply | null>;
  /** After it came to nothing, it may be tried again for the same request. */
  again?: boolean;
}

/** Something to do when asked what to do. `actor` is the owner, except under `byOthers`. */
export interface SkillAction {
  /** Once in each play phase. */
  once?: boolean;
  /** It is the other players who may take it, each in their own play phase. */
  byOthers?: boolean;
  offers(power: Power, actor: Player): Offer[];
  run(power: Power, answer: Answer): Flow;
}

/** Something to do when asked to rescue a player, who may be the owner. */
export interface Rescue {
  offers(power: Power, dying: Player): Offer[];
  run(power: Power, answer: Answer, dying: Player): Flow;
}

/** What a skill does without being chosen. */
export interface Passives {
  /** Triggers on the owner's moments, on those of the other players, and on anyone's. */
  on?: Triggers;
  onOthers?: Triggers;
  onAnyone?: Triggers;
  adjusts?: Adjusters;
  vetoes?: Vetoers;
}

/** Whoever has its mark is its owner, whatever becomes of the skill that put it there. */
export interface Effect extends Passives {
  label: Text;
  /** Put it on with `markUntilNextTurn`. Otherwise it ends with this turn. */
  untilNextTurn?: boolean;
}

export interface Skill extends Passives {
  id: string;
  name: Text;
  text: Text;
  /** How its edge cases are decided, for the rules page. */
  rulings?: Text[];
  /** The sentence of each question that it asks. `invoke` offers the skill, and `play` explains its action. */
  prompts?: Record<string, Text>;
  choices?: Record<string, Text>;
  /** Labels of the marks that a table should show. */
  marks?: Record<string, Text>;
  /** The same, for marks whose number matters. */
  counts?: Record<string, Text>;
  /** The same, for marks that outlast the turn. They go with the skill. */
  counters?: Record<string, Text>;
  /** What it can lay on any player for a time, by the mark that does so. */
  effects?: Record<string, Effect>;
  /** The piles that it keeps beside its owner. Only the owner sees the cards of a secret one. They go with the skill. */
  piles?: Record<string, { name: Text; secret?: boolean }>;
  /** The skills that it can give anyone. Another pack's is named by its id. */
  grants?: (Skill | string)[];
  compulsory?: boolean;
  /** Once in a game. An action is spent by being taken, and a trigger by `power.spend()`. */
  limited?: boolean;
  awakening?: boolean;
  /** It can give the skills of any hero in the game's pool. */
  borrows?: boolean;
  lord?: boolean;

  /** Makes a card be something else, with no choice: one of the owner's, or their judgement's. */
  reads?(
    card: PrintedCard,
    zone: "hand" | "equipment" | "judgement",
    power: Power,
  ): Partial<Pick<PrintedCard, "suit" | "rule">> | null;
  conversions?: Conversion[];
  supplies?: Supplier;
  /** Lets a card be declared as another of its family when it is used. */
  alters?: { from: CardRule; to: CardRule };
  /** Lets others be asked to play a card that counts as the owner's. Its `help` prompt asks them. */
  summons?: { card: CardRule; helps(player: Player): boolean };
  /** A play action. */
  action?: SkillAction;
  rescue?: Rescue;

  /** How bots should play it, and play against it. The rules never read this. */
  bot?: Hints;
}

export interface Hero {
  id: string;
  name: Text;
  kingdom: Allegiance;
  gender: Gender;
  hp: number;
  /** Another pack's skill is named by its id. */
  skills: (Skill | string)[];
  /** Its skills are pointless with two players, so the one-on-one modes leave it out. */
  needsCompany?: boolean;
  /** The level at which a player's collection gets it. Never raise it: that would take it from its owners. */
  level?: number;
}

/** A hero as a ruleset holds it. */
export interface PackedHero extends Hero {
  pack: string;
  skills: Skill[];
  /** One of a mode's `bosses`. */
  boss?: boolean;
}
