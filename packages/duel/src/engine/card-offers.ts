// The offers that the ways to come up with a card make.
import type { CardId } from "@taoyuan/protocol/duel";
import { isBanned } from "./bans.ts";
import { makeCard, virtualCard } from "./card.ts";
import type { Duel } from "./duel.ts";
import { type Offer, sure } from "./flow.ts";
import { adjusted, powersWith, vetoer } from "./hooks.ts";
import { alike, paying, someCards, somePlayers } from "./offers.ts";
import type { Card, Player } from "./state.ts";
import { legalTargets, objectionToTarget, objectionToUse } from "./targeting.ts";
import type { Verb } from "./timings.ts";
import type { Way } from "./ways.ts";

/** The terms of a use. Without `target`, the user chooses: from `among`, if that is given. */
export interface Scope {
  asAction?: boolean;
  target?: Player;
  among?: Player[];
  anyDistance?: boolean;
}

/** To supply the card where no target matters. */
export function supplyOffers(duel: Duel, player: Player, way: Way, verb: Verb): Offer[] {
  if (way.only) return [];
  const { rule, skill, count, of } = way;
  return cardByCard(duel, player, way, (from, card) => {
    if (isBanned(player, card, verb)) return [];
    return [{ use: rule.id, skill, of: of?.seat, cards: count > 0 ? someCards(from, count) : undefined }];
  });
}

/** To use the card, with its targets checked as if the cards that make it had already gone. */
export function useOffers(duel: Duel, user: Player, way: Way, scope: Scope): Offer[] {
  return cardByCard(duel, user, way, (from, card) => {
    if (isBanned(user, card, "use")) return [];
    const seen = way.face === "hidden" ? virtualCard(way.rule) : card;
    function build(fromHand: boolean): Offer[] {
      const offers = aimings(duel, user, way, seen, scope, fromHand);
      const power = powersWith(user, "alters").find(({ skill }) => skill.alters?.from === way.rule);
      if (!power) return offers;
      const { id, alters } = power.skill;
      const altered = aimings(duel, user, way, { ...seen, rule: sure(alters).to }, scope, fromHand);
      return offers.concat(altered.map((offer) => ({ ...offer, skill: way.skill ?? id, via: id })));
    }
    const isFromHand = from.some((each) => user.hand.includes(each));
    return way.count > 0 ? paying(user, from, way.count, (held) => build(held && isFromHand)) : build(false);
  });
}

/**
 * Runs `build` on the cards of a way, with the card that they make. While some skill looks at the very card, it does so
 * for each group that makes another, and joins again what comes out alike.
 */
function cardByCard(duel: Duel, player: Player, way: Way, build: (from: CardId[], card: Card) => Offer[]): Offer[] {
  const { rule, from, count, face } = way;
  if (count === 0 || face === "price" || !duel.overheard.has("bans")) return build(from, virtualCard(rule));
  const offersOf = (group: CardId[]): Offer[] => build(group, makeCard(duel, rule, group.slice(0, count), player));
  if (count === from.length) return offersOf(from);
  if (count === 1) {
    const offers: Offer[] = [];
    for (const offer of from.flatMap((card) => offersOf([card]))) {
      const twin = offers.find((other) => alike(offer, other));
      if (twin?.cards) twin.cards = someCards([...twin.cards.from, ...sure(offer.cards).from]);
      else offers.push(offer);
    }
    return offers;
  }

  const reds = from.filter((card) => duel.read(player, card).color === "red");
  const blacks = from.filter((card) => !reds.includes(card));
  const [red, black] = [reds[0], blacks[0]];
  if (red === undefined || black === undefined) return oneColor(player, from, offersOf);
  const whole = offersOf([red, black, ...from.filter((card) => card !== red && card !== black)]);
  const apart = [reds, blacks].filter((group) => group.length >= count).map(offersOf);
  const same = (offers: Offer[]): boolean =>
    offers.length === whole.length && offers.every((offer, place) => alike(offer, sure(whole[place])));
  if (apart.every(same)) return build(from, makeCard(duel, rule, [red, black], player));
  // Bounds can't say "one of each colour".
  const pairs = count === 2 ? reds.flatMap((one) => blacks.flatMap((other) => offersOf([one, other]))) : [];
  return [...apart.flat(), ...pairs];
}

/** If what the hand's cards make is ruled out, the equipped ones alone may still serve. */
function oneColor(player: Player, from: CardId[], offersOf: (group: CardId[]) => Offer[]): Offer[] {
  const offers = offersOf(from);
  if (offers.length > 0) return offers;
  const equipped = from.filter((card) => player.equipment.includes(card));
  return equipped.length > 1 ? offersOf(equipped).filter(({ cards }) => cards && cards.from.length >= cards.min) : [];
}

function aimings(duel: Duel, user: Player, way: Way, card: Card, scope: Scope, fromHand: boolean): Offer[] {
  const { asAction = false, target, among, anyDistance } = scope;
  const { rule } = card;
  const { skill, only } = way;
  const [use, of] = [rule.id, way.of?.seat];
  const objection = objectionToUse(duel, user, rule, asAction);
  const overLimit = objection === "limit_reached" && user.listeners.has("noUseLimit");
  if (objection && !overLimit) return [];
  if (target) {
    const fits = (only ?? target) === target && !objectionToTarget(duel, user, card, target, anyDistance);
    return fits ? [{ use, skill, of }] : [];
  }

  let legal = legalTargets(duel, user, card, anyDistance);
  if (among) legal = legal.filter((each) => among.includes(each));
  if (only) legal = legal.filter((each) => each === only);
  const alone = overLimit && !vetoer(user, "noUseLimit", { card, target: null });
  if (alone) legal = legal.filter((each) => vetoer(user, "noUseLimit", { card, target: each }));
  if (legal.length === 0) return [];
  const { targets, victims } = rule;
  if (typeof targets !== "object") return [{ use, skill, of }];
  if (victims)
    return legal.map((first) => ({ use, skill, of, with: first.seat, targets: somePlayers(victims(duel, first)) }));
  const max = asAction && !alone ? adjusted(user, "maxTargets", targets.max, { rule, fromHand }) : targets.max;
  return [{ use, skill, of, targets: somePlayers(legal, max) }];
}
