// What the engine tells skills, and what it asks them.
import type { Seat } from "@taoyuan/protocol";
import type { CardId, MoveReason, Phase, Zone } from "@taoyuan/protocol/duel";
import type { Flow } from "./flow.ts";
import type { Power } from "./power.ts";
import type { CardRule, PrintedCard } from "./rules.ts";
import type { Aim, Card, Damage, Player, Use } from "./state.ts";

/**
 * The moments that a skill can act on, in their order, and what it is told. Each is one player's: the current player's,
 * the user's or the asked player's, unless noted. A trigger says whose it hears.
 */
export interface Timings {
  /** Each player's, once they have their opening hand. */
  gameStart: null;
  turnBegun: null;
  /** Just before a phase that is not yet skipped. */
  phaseComing: Phase;
  phaseBegun: Phase;
  /** In the draw phase, before drawing. */
  drawing: { count: number; replaced: boolean };
  /** After a draw that was not replaced. */
  drawn: null;
  phaseEnded: Phase;
  /** Before the turn's effects end, and after. The current player may be dead. */
  turnEnding: null;
  turnEnded: null;

  /** The card and its targets are named, and it is not yet paid for. */
  cardDeclared: Use;
  /** The card is paid for, and may still gain or lose a target. */
  cardPaid: Use;
  cardUsed: Use;
  cardPlayed: Card;
  /** The target's, who may still pass the card on or draw others in. */
  targeted: Aim;
  /** For each target in turn. */
  targetFixed: Aim;
  targetsFixed: Use;
  /** The target's, once the user has had their say. */
  beingTarget: Aim;
  /** A target has answered the card. Clearing `cancelled` makes it take effect all the same. */
  answered: Aim;
  /** Before the card leaves the table, and after. */
  useFinished: Use;
  afterUse: Use;
  /** Before the player is asked for a card. Setting `supplied` answers for them with a virtual one. */
  requested: { need: CardRule; source: Seat | undefined; supplied: Power | null };

  /** The source's, of direct damage, for what happens in its place. Once damage is prevented, nobody else hears. */
  causingDamage: Damage;
  /** The victim's, for what lies on them. */
  damageComing: Damage;
  /** The source's, of direct damage. */
  dealingDamage: Damage;
  /** The victim's: the last chance to prevent it or pass it on. */
  steppingIn: Damage;
  /** The victim's: the last word on the amount. */
  takingDamage: Damage;
  /** The victim's, as hp falls and before any dying. */
  damageApplied: Damage;
  /** The source's; the second is for onlookers who come after the source's own skills. */
  damageDealt: Damage;
  afterDealing: Damage;
  /** The same for the victim. */
  damageTaken: Damage;
  afterTaking: Damage;

  /** By how much, before any dying. */
  hpChanged: number;
  /** After a change of hp or max hp, and any dying. */
  hpSettled: null;
  /** Before anyone is asked to rescue the player. */
  dying: null;
  /** Before their cards are discarded, if the game goes on. Their own skills hear it, and may ask them. */
  died: { killer: Player | null };
  /** Their dying has ended in a rescue, or their death is done with, rewards and all. */
  plightOver: null;

  /** The judged player's. The card may still be replaced. */
  judging: Judgement;
  /** The card is final and still on the table; and then it has gone. */
  judged: Judgement;
  afterJudgement: Judgement;
  /** The starter's. The ranks are compared, and the cards still on the table. */
  contested: Contest;

  /** The loser's, of cards that have just been shed. */
  shed: Loss;
  /** Of shed cards and judgement cards that reached the discard pile, as the player read them. They may have left it. */
  discarded: PrintedCard[];
  /** The loser's, after one move. */
  cardsLost: Loss;
  /** Only the skill of the card that left the equipment hears, after `cardsLost`. */
  unequipped: Loss;
  /** For onlookers, and whoever got the cards. */
  afterLoss: Loss;

  /** Only the skill that was gained or lost hears. */
  gained: null;
  lost: null;
  skillsChanged: null;
}
export type Timing = keyof Timings;

export interface Judgement {
  player: Player;
  /** The id of the skill or delayed trick that calls for it. */
  cause: string;
  /** As the judged player reads it. */
  card: PrintedCard;
}

export interface Contest {
  /** The id of the skill that calls for it. */
  cause: string;
  /** The starter and the rival, and the card of each. */
  players: Player[];
  cards: CardId[];
  /** Null in a tie. */
  winner: Player | null;
}

export interface Loss {
  player: Player;
  hand: CardId[];
  equipment: CardId[];
  reason: MoveReason;
  to: Zone;
  receiver: Player | undefined;
  /** Those of them that were discarded by a rule, cost or effect, as the player read them. */
  shed: PrintedCard[];
}

/** The numbers that a skill can change for its owner, and what each is asked about. */
export interface Amounts {
  distanceToOthers: null;
  distanceFromOthers: null;
  /** The last word on the distance to this player. */
  distanceTo: Player;
  attackRange: null;
  handLimit: null;
  /** How many cards a card's effect has them draw. */
  cardsDrawn: CardRule;
  useLimit: CardRule;
  reach: CardRule;
  /** Of a play action, with the cards that it costs already gone. */
  maxTargets: { rule: CardRule; fromHand: boolean };
}

export type Verb = "use" | "play";

/** What a skill can rule out for its owner, and what each is asked about. */
export interface Vetoes {
  cannotUse: CardRule;
  cannotPlay: CardRule;
  /** The one veto that is about another player. */
  othersCannotUse: { user: Player; rule: CardRule };
  cannotAimAt: Player;
  cannotBeTargeted: CardRule;
  unaffectedBy: Card;
  armorOff: null;
  /** The owner has no hp left, and yet is not dying. */
  cannotFall: null;

  // These look at the very card, so while one is in play each card of a hand is tried apart.
  bans: { card: Card; verb: Verb | "discard" };
  cannotBeTargetedBy: Card;
  noDistanceLimit: Card;
  /** `target` is its only one; null asks about any targets. The use is still counted. */
  noUseLimit: { card: Card; target: Player | null };
}

export const CARD_BY_CARD: readonly Hook[] = ["bans", "cannotBeTargetedBy", "noDistanceLimit", "noUseLimit"];

export const ABILITIES = ["reads", "conversions", "supplies", "alters", "summons", "action", "rescue"] as const;

/** What the engine looks a player's skills up by. */
export type Hook = Timing | keyof Amounts | keyof Vetoes | (typeof ABILITIES)[number];

/** `whose` is the player whose moment it is. A trigger that never asks can be a plain function. */
export type Trigger<Event> =
  ((power: Power, event: Event, whose: Player) => Flow) | ((power: Power, event: Event, whose: Player) => void);
export type Triggers = { [T in Timing]?: Trigger<Timings[T]> };
export type Adjusters = { [A in keyof Amounts]?: (value: number, power: Power, about: Amounts[A]) => number };
export type Vetoers = { [V in keyof Vetoes]?: (power: Power, about: Vetoes[V]) => boolean };
