// The ways in which a player can come up with a card, and the offers that those make.
import type { CardId } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Answer, type Offer, sure } from "./flow.ts";
import { adjusted, powersWith } from "./hooks.ts";
import { paying, someCards, somePlayers } from "./offers.ts";
import { cardsOf } from "./player.ts";
import type { Power } from "./power.ts";
import type { CardRule } from "./rules.ts";
import type { Card, Player } from "./state.ts";
import { canUseOn, legalTargets, objectionToUse } from "./targeting.ts";

/** Any `count` of the cards `from` make a `rule`. With a count of 0 the card is virtual, or comes from a helper. */
export interface Way {
  rule: CardRule;
  skill: string | undefined;
  from: CardId[];
  count: number;
}

/** A card that a player has come up with, and the skills that made it. */
export interface Supply {
  card: Card;
  skill?: string;
  via?: string;
}

/** The terms of a use. Without `target`, the user chooses. */
export interface Scope {
  asAction?: boolean;
  target?: Player;
  anyDistance?: boolean;
}

/** Hand cards as themselves, one way for each name; then conversions and calls for help. */
export function waysToMake(duel: Duel, player: Player, wanted: (rule: CardRule) => boolean): Way[] {
  const ways: Way[] = [];
  for (const card of player.hand) {
    const { rule } = duel.card(card);
    if (!wanted(rule)) continue;
    const way = ways.find((other) => other.rule === rule);
    if (way) way.from.push(card);
    else ways.push({ rule, skill: undefined, from: [card], count: 1 });
  }
  for (const power of powersWith(player, "conversions")) {
    for (const conversion of sure(power.skill.conversions)) {
      if (!wanted(conversion.as)) continue;
      const stock = conversion.from === "hand_or_equipment" ? cardsOf(player) : player.hand;
      const from = stock.filter((card) => conversion.accepts(duel.card(card), power));
      const count = conversion.from === "two_hand_cards" ? 2 : 1;
      if (from.length >= count) ways.push({ rule: conversion.as, skill: power.skill.id, from, count });
    }
  }
  for (const power of powersWith(player, "summons")) {
    const { card } = sure(power.skill.summons);
    if (wanted(card) && helpers(power).length > 0) ways.push(virtualWay(card, power.skill.id));
  }
  return ways;
}

export function virtualWay(rule: CardRule, skill: string): Way {
  return { rule, skill, from: [], count: 0 };
}

/** Whom a skill that summons a card asks, in order. */
export function helpers({ duel, owner, skill }: Power): Player[] {
  return duel.others(owner).filter((other) => skill.summons?.helps(other));
}

/** To supply the card where no target matters. */
export function supplyOffer({ rule, skill, from, count }: Way): Offer {
  return { use: rule.id, skill, cards: count > 0 ? someCards(from, count) : undefined };
}

/** To use the card, with its targets checked as if the cards that make it had already gone. */
export function useOffers(duel: Duel, user: Player, way: Way, scope: Scope): Offer[] {
  const build = (fromHand: boolean): Offer[] => withAlterations(user, way, aimings(duel, user, way, scope, fromHand));
  return way.count > 0 ? paying(user, way.from, way.count, build) : build(false);
}

function aimings(duel: Duel, user: Player, { rule, skill }: Way, scope: Scope, fromHand: boolean): Offer[] {
  const { asAction = false, target, anyDistance } = scope;
  const use = rule.id;
  if (target) return canUseOn(duel, user, rule, target, anyDistance) ? [{ use, skill }] : [];
  if (objectionToUse(user, rule, asAction)) return [];

  const legal = legalTargets(duel, user, rule, anyDistance);
  if (legal.length === 0) return [];
  const { targets, victims } = rule;
  if (typeof targets !== "object") return [{ use, skill }];
  if (victims)
    return legal.map((first) => ({ use, skill, with: first.seat, targets: somePlayers(victims(duel, first)) }));
  const max = asAction ? adjusted(user, "maxTargets", targets.max, { rule, fromHand }) : targets.max;
  return [{ use, skill, targets: somePlayers(legal, max) }];
}

function withAlterations(user: Player, way: Way, offers: Offer[]): Offer[] {
  const power = powersWith(user, "alters").find(({ skill }) => skill.alters?.from === way.rule);
  if (!power) return offers;
  const { id, alters } = power.skill;
  return offers.concat(offers.map((offer) => ({ ...offer, use: alters?.to.id, skill: way.skill ?? id, via: id })));
}

/** The card that these physical cards make. It has a colour only if they all share one. */
export function makeCard(duel: Duel, rule: CardRule, parts: CardId[]): Card {
  const color = parts[0] === undefined ? null : duel.card(parts[0]).color;
  return { rule, parts, color: parts.every((part) => duel.card(part).color === color) ? color : null };
}

/** The card that an answer declares, made of `parts`. */
export function declared(duel: Duel, { option, cards }: Answer, parts = cards): Supply {
  const rule = sure(duel.content.rules.get(sure(option.use)));
  return { card: makeCard(duel, rule, parts), skill: option.skill, via: option.via };
}
