// What each card does for a bot: the one measure for using it, and for nullifying someone else's.

import {
  type CardRule,
  canUseOn,
  type Mind,
  makeCard,
  ORDER,
  type Plan,
  type Player,
  type PrintedCard,
  powersWith,
  sure,
  vetoer,
} from "@taoyuan/duel/pack";
import type { About, CardId, Element, Option, Pickable } from "@taoyuan/protocol/duel";
import { slashLimit } from "./worth.ts";

/** A card on its way: who uses it, as what, and made of which physical cards, if that is known. */
export interface Play {
  user: Player;
  rule: CardRule;
  parts: CardId[];
}

interface CardSense {
  order: number;
  /** The value to the bot of its effect on one target. */
  effect(mind: Mind, target: Player, play: Play): number;
}

const ELEMENTS: Record<string, Element> = { fire_slash: "fire", thunder_slash: "thunder" };

export function elementOf(card: string): Element {
  return ELEMENTS[card] ?? "normal";
}

function isImmune({ duel }: Mind, target: Player, { rule, parts }: Play): boolean {
  if (!target.listeners.has("unaffectedBy")) return false;
  return vetoer(target, "unaffectedBy", makeCard(duel, rule, parts)) !== undefined;
}

/** The target answers with a card of this family, or suffers `harm`. */
function answerOrSuffer(mind: Mind, target: Player, family: string, harm: number, armored = true): number {
  const side = mind.side(target);
  const answers = mind.mayHold(target, family);
  if (family !== "dodge") return answers * -side + (1 - answers) * harm;
  const reward = side * mind.trait(target, "whenDodging");
  const value = answers * (reward - 1.2 * side) + (1 - answers) * harm;
  return armored && powersWith(target, "requested").length > 0 ? (value + reward) / 2 : value;
}

function slashEffect(mind: Mind, target: Player, play: Play): number {
  const { user, rule } = play;
  const armored = !mind.wears(user, "qinggang_sword");
  if (armored && isImmune(mind, target, play)) return 0;
  const bare = target.hand.length === 0 && mind.wears(user, "guding_blade");
  const amount = 1 + (user.marks.drunk ? 1 : 0) + (bare ? 1 : 0);
  return answerOrSuffer(mind, target, "dodge", mind.harm(target, amount, elementOf(rule.id)), armored);
}

/** The value of the bot's Slash on a target, if it is made of no card in particular. */
export function slashValue(mind: Mind, target: Player, name = "slash"): number {
  return slashEffect(mind, target, { user: mind.me, rule: mind.rule(name), parts: [] });
}

/** The value of the best Slash that the bot's hand could make this turn, or 0. */
export function bestSlash(mind: Mind): number {
  const { duel, me } = mind;
  if ((me.marks.slash ?? 0) >= slashLimit(mind, me) || mind.holds(me, "slash") === 0) return 0;
  const real = me.hand.map((card) => duel.card(card)).filter(({ rule }) => rule.family === "slash");
  const plays = real.map(({ id, rule }): Play => ({ user: me, rule, parts: [id] }));
  if (plays.length === 0) plays.push({ user: me, rule: mind.rule("slash"), parts: [] });
  let best = 0;
  for (const foe of mind.foes) {
    if (!canUseOn(duel, me, mind.rule("slash"), foe)) continue;
    for (const play of plays) best = Math.max(best, slashEffect(mind, foe, play));
  }
  return best;
}

export function duelValue(mind: Mind, user: Player, target: Player, parts: CardId[] = []): number {
  const rounds = (player: Player, rival: Player): number => {
    const spent = parts.filter((card) => player === user && mind.duel.card(card).rule.family === "slash").length;
    return (mind.holds(player, "slash") - spent) / (mind.trait(rival, "duelNeeds") || 1);
  };
  const [attack, defence] = [rounds(user, target), rounds(target, user)];
  const wins = defence === 0 ? 1 : 1 / (1 + Math.exp(-2.2 * (attack - defence + 0.55)));
  return wins * mind.harm(target) + (1 - wins) * mind.harm(user);
}

function stripValue(mind: Mind, target: Player): number {
  const cards: Pickable[] = [...target.equipment, ...target.judgement.map(({ card }) => card)];
  if (target.hand.length > 0) cards.push("hand");
  return cards.length > 0 ? mind.strip(target, cards).value : 0;
}

function fireAttackEffect(mind: Mind, target: Player, { user, parts }: Play): number {
  const { duel, me } = mind;
  const fuel = user === me ? me.hand.filter((card) => !parts.includes(card) && mind.worth(card) < 1.8) : null;
  const suits = fuel ? new Set(fuel.map((card) => duel.card(card).suit)).size : Math.min(3, user.hand.length * 0.7);
  if (target === user) return -1;
  return (suits / 4) * (mind.harm(target, 1, "fire") - 0.7 * mind.side(user));
}

function wineEffect(mind: Mind, target: Player): number {
  if (target.hp <= 1 && mind.excess <= 0 && !mind.foes.some(({ hp }) => hp <= 2)) return 0;
  return bestSlash(mind) > 0.75 ? 1.2 : 0;
}

function lightningEffect(mind: Mind, target: Player): number {
  const rigs = (player: Player): boolean => player.listeners.has("judging");
  if (mind.duel.phase === "judgement") return (mind.rivalsOf(target).some(rigs) ? 0.5 : 0.15) * mind.harm(target, 3);
  if (mind.foes.some(rigs)) return -1;
  const hp = (players: Player[]): number => players.reduce((sum, player) => sum + player.hp, 0);
  return mind.friends.some(rigs) || hp(mind.foes) >= hp(mind.friends) + 3 ? 1 : -1;
}

function sweeping(family: string): CardSense {
  return {
    order: ORDER.trick,
    effect: (mind, target, play) =>
      isImmune(mind, target, play) ? 0 : answerOrSuffer(mind, target, family, mind.harm(target)),
  };
}

const SENSES: Record<string, CardSense> = {
  slash: { order: ORDER.slash, effect: slashEffect },
  peach: { order: ORDER.prepare, effect: (mind, target) => mind.heal(target) },
  wine: { order: ORDER.slash + 0.5, effect: wineEffect },
  duel: {
    order: ORDER.trick - 0.2,
    effect: (mind, target, { user, parts }) => duelValue(mind, user, target, parts),
  },
  barbarians: sweeping("slash"),
  arrows: sweeping("dodge"),
  fire_attack: { order: ORDER.trick + 0.2, effect: fireAttackEffect },
  borrowed_sword: {
    order: ORDER.strip + 0.2,
    effect: (mind, target) => -mind.side(target) * (1.8 - 2 * mind.mayHold(target, "slash")),
  },
  dismantle: { order: ORDER.strip, effect: stripValue },
  snatch: {
    order: ORDER.strip + 0.1,
    effect: (mind, target, { user }) => stripValue(mind, target) + mind.side(user),
  },
  windfall: { order: ORDER.draw, effect: (mind, target) => 2 * mind.side(target) },
  peach_garden: { order: ORDER.prepare + 0.1, effect: (mind, target) => mind.heal(target) },
  harvest: {
    order: ORDER.late,
    effect: (mind, target, { user }) => mind.side(target) * (target === user ? 1.3 : 0.85),
  },
  iron_chain: { order: ORDER.prepare, effect: (mind, target) => mind.side(target) * (target.chained ? 0.55 : -0.55) },
  indulgence: {
    order: ORDER.late,
    effect: (mind, target) => -mind.side(target) * (1.8 + 0.5 * Math.max(0, target.hand.length + 2 - target.hp)),
  },
  supply_shortage: { order: ORDER.late, effect: (mind, target) => -1.9 * mind.side(target) },
  lightning: { order: ORDER.last, effect: lightningEffect },
};

/** A card that isn't listed is taken to be good for its user and bad for anyone else. */
const UNLISTED: CardSense = {
  order: ORDER.trick,
  effect: (mind, target, { user }) => (target === user ? 1 : -1) * mind.side(target),
};

export function senseOf({ family }: CardRule): CardSense {
  return SENSES[family] ?? UNLISTED;
}

/** The value to the bot of a card's effect on one target. */
export function effectOn(mind: Mind, target: Player, play: Play): number {
  const defuses = ({ powers }: Player): boolean => powers.some(({ skill }) => skill.bot?.defuses?.(play.rule));
  return defuses(target) || defuses(play.user) ? 0 : senseOf(play.rule).effect(mind, target, play);
}

/** What it is worth to the bot that a judgement for `cause` ends on this card. */
export function judgementValue(mind: Mind, cause: string, card: PrintedCard, judged: Player): number {
  const { suit, rank } = card;
  if (cause === "lightning") return suit === "spade" && rank >= 2 && rank <= 9 ? mind.harm(judged, 3, "thunder") : 0;
  if (cause === "indulgence") return suit === "heart" ? 0 : -3 * mind.side(judged);
  if (cause === "supply_shortage") return suit === "club" ? 0 : -2 * mind.side(judged);
  return mind.skill(cause)?.bot?.judgement?.(mind, card, judged) ?? 0;
}

/** For a skill that replaces a judgement card: the card that changes the most for the least. */
export function retrial(mind: Mind, { cards }: Option, { cause = "", target, cards: [old] = [] }: About): Plan {
  const luck = (card: CardId): number => judgementValue(mind, cause, mind.duel.card(card), mind.at(target));
  const plans = mind.byWorth(sure(cards).from).map((card) => ({
    value: luck(card) - luck(sure(old)) - mind.worth(card),
    cards: [card],
  }));
  return plans.reduce((best, plan) => (plan.value > best.value ? plan : best));
}

/** The bot's best card for a rank contest that it wants to win, what it is worth, and its chance. */
export function contest(mind: Mind): { card: CardId; cost: number; chance: number } {
  const entries = mind.me.hand.map((card) => ({
    card,
    cost: mind.cost([card]),
    chance: ((mind.duel.card(card).rank - 1) / 13) ** 1.5,
  }));
  return entries.reduce((best, entry) => (3 * entry.chance - entry.cost > 3 * best.chance - best.cost ? entry : best));
}
