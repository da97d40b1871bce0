// What cards, skills, heroes and modes are made of. The engine knows these shapes and none of their instances.
import type { Seat, Text } from "@taoyuan/protocol";
import type { CardId, CardInfo, CardType, HeroInfo, Mode, Phase, Slot, UnusableReason } from "@taoyuan/protocol/duel";
import type { Hints } from "../bots/hints.ts";
import type { Duel } from "./duel.ts";
import type { Answer, Flow, Offer } from "./flow.ts";
import type { Power } from "./power.ts";
import type { Aim, Card, Damage, Player, Use } from "./state.ts";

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

/** The moments that a skill can act on, and what it is told. Unless noted, only the player concerned hears of one. */
export interface Timings {
  /** Just before a phase that is not yet skipped. */
  phaseComing: Phase;
  phaseBegun: Phase;
  /** In the draw phase, before drawing. */
  drawing: { count: number; replaced: boolean };
  cardUsed: Use;
  cardPlayed: Card;
  /** The target hears, and may still pass the card on. */
  targeted: Aim;
  /** The user hears, for each target in turn. */
  targetFixed: Aim;
  /** Everyone hears. */
  targetsFixed: Use;
  /** The user hears that a target has answered the card. Clearing `cancelled` makes it take effect all the same. */
  answered: Aim;
  /** Everyone hears, before the card leaves the table. */
  useFinished: Use;
  /** Before the player is asked for a card. Setting `supplied` answers for them with a virtual one. */
  requested: { need: CardRule; source: Seat | undefined; supplied: Power | null };
  /** The source of direct damage hears, and may change or prevent it. */
  dealingDamage: Damage;
  /** The victim hears, and has the last word on the amount. */
  takingDamage: Damage;
  damageDealt: Damage;
  damageTaken: Damage;
  /** Everyone hears, and may replace the card. */
  judging: Judgement;
  /** The card is final and still on the table. */
  judged: Judgement;
  /** Straight after one move. */
  cardsLost: Loss;
  /** Only the skill of the card that left the equipment hears, after `cardsLost`. */
  unequipped: Loss;
}
export type Timing = keyof Timings;

export interface Judgement {
  player: Player;
  /** The id of the skill or delayed trick that calls for it. */
  cause: string;
  card: PrintedCard;
}

export interface Loss {
  player: Player;
  hand: CardId[];
  equipment: CardId[];
}

/** The numbers that a skill can change for its owner, and what each is asked about. */
export interface Amounts {
  distanceToOthers: null;
  distanceFromOthers: null;
  handLimit: null;
  useLimit: CardRule;
  reach: CardRule;
  /** Of a play action, with the cards that it costs already gone. */
  maxTargets: { rule: CardRule; fromHand: boolean };
}

/** What a skill can rule out for its owner, and what each is asked about. */
export interface Vetoes {
  cannotUse: CardRule;
  cannotBeTargeted: CardRule;
  unaffectedBy: Card;
}

/** What the engine looks a player's skills up by. */
export type Hook =
  Timing | keyof Amounts | keyof Vetoes | "conversions" | "alters" | "summons" | "action" | "whileDying";

/** A trigger that never asks can be a plain function. */
export type Trigger<Event> = ((power: Power, event: Event) => Flow) | ((power: Power, event: Event) => void);
export type Triggers = { [T in Timing]?: Trigger<Timings[T]> };
export type Adjusters = { [A in keyof Amounts]?: (value: number, power: Power, about: Amounts[A]) => number };
export type Vetoers = { [V in keyof Vetoes]?: (power: Power, about: Vetoes[V]) => boolean };

/** Lets cards be used or played as another. */
export interface Conversion {
  as: CardRule;
  /** One hand card, unless it says otherwise. */
  from?: "two_hand_cards" | "hand_or_equipment";
  accepts(card: PrintedCard, power: Power): boolean;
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

export interface Skill {
  id: string;
  name: Text;
  text: Text;
  /** The sentence of each question that it asks. `invoke` offers the skill, and `play` explains its action. */
  prompts?: Record<string, Text>;
  choices?: Record<string, Text>;
  /** Labels of the marks that a table should show. */
  marks?: Record<string, Text>;
  compulsory?: boolean;
  /** Its action can be taken once in a game. */
  limited?: boolean;
  lord?: boolean;

  on?: Triggers;
  adjusts?: Adjusters;
  vetoes?: Vetoers;
  conversions?: Conversion[];
  /** Lets a card be declared as another of its family when it is used. */
  alters?: { from: CardRule; to: CardRule };
  /** Lets others be asked to play a card that counts as the owner's. Its `help` prompt asks them. */
  summons?: { card: CardRule; helps(player: Player): boolean };
  /** A play action. */
  action?: SkillAction;
  /** Offered beside the cards that could rescue its owner. */
  whileDying?: SkillAction;

  /** How bots should play it, and play against it. The rules never read this. */
  bot?: Hints;
}

export interface Hero extends Omit<HeroInfo, "skills" | "oneOnOne"> {
  skills: Skill[];
  /** Its skills are pointless with two players, so the one-on-one modes leave it out. */
  needsCompany?: boolean;
  /** Its win rate in percent, one on one and at a larger table, by which bots pick. Without it they assume 50. */
  strength?: { alone?: number; inCompany?: number };
}

export interface ModeRules {
  /** Whether the first turn of the game draws one card fewer. */
  firstTurnPenalty: boolean;
  /** Teammates see each other's hands. */
  teamOf?(seat: Seat): number;
  /** Added to the max hp of the seat's hero. */
  hpBonus?(duel: Duel, seat: Seat): number;
  /** Who has won now that `dead` has died, or null if the game goes on. */
  winners(duel: Duel, dead: Player): Seat[] | null;
  /** Rewards and penalties. */
  afterDeath?(duel: Duel, dead: Player, killer: Player | null): Flow;
  /** Runs whenever nothing is left resolving. */
  settle?(duel: Duel): void;
}

/** All that a game is played with. */
export interface Content {
  cards: PrintedCard[];
  rules: Map<string, CardRule>;
  heroes: Map<string, Hero>;
  modes: Record<Mode, ModeRules>;
}
