// The ways in which a player can come up with a card.
import type { CardId } from "@taoyuan/protocol/duel";
import { isBarred } from "./bans.ts";
import { makeCard } from "./card.ts";
import type { Duel } from "./duel.ts";
import { type Answer, sure } from "./flow.ts";
import { powersWith } from "./hooks.ts";
import { cardsOf } from "./player.ts";
import type { Power } from "./power.ts";
import type { CardRule, Occasion, Recipe } from "./rules.ts";
import type { Card, Player } from "./state.ts";

export interface Way extends Recipe {
  skill: string | undefined;
  /** Whose skill it is, if it is another player's. */
  of?: Player;
}

/** A card that a player has come up with, and the skills that made it. */
export interface Supply {
  card: Card;
  skill?: string;
  via?: string;
}

/** Hand cards as themselves, one way for each name; then what skills make, and calls for help. */
export function waysToMake(duel: Duel, occasion: Occasion): Way[] {
  const { player, wanted } = occasion;
  const ways: Way[] = [];
  for (const card of player.hand) {
    const { rule } = duel.read(player, card);
    if (!wanted(rule)) continue;
    const way = ways.find((other) => other.rule === rule);
    if (way) way.from.push(card);
    else ways.push({ rule, skill: undefined, from: [card], count: 1 });
  }
  for (const power of powersWith(player, "conversions")) {
    for (const conversion of sure(power.skill.conversions)) {
      if (!wanted(conversion.as)) continue;
      const stock = conversion.from === "hand_or_equipment" ? cardsOf(player) : player.hand;
      const from = stock.filter((card) => conversion.accepts(duel.read(player, card), power));
      const count = conversion.from === "two_hand_cards" ? 2 : 1;
      if (from.length >= count) ways.push({ rule: conversion.as, skill: power.skill.id, from, count });
    }
  }
  for (const power of suppliersTo(duel, player)) {
    const of = power.owner === player ? undefined : power.owner;
    for (const recipe of sure(power.skill.supplies).recipes(power, occasion)) {
      if (wanted(recipe.rule) && recipe.from.length >= recipe.count)
        ways.push({ ...recipe, skill: power.skill.id, of });
    }
  }
  for (const power of powersWith(player, "summons")) {
    const { card } = sure(power.skill.summons);
    if (wanted(card) && helpers(power).length > 0) ways.push(virtualWay(card, power.skill.id));
  }
  return ways;
}

/** An occasion outside the play phase's own prompt. What the player is barred from is not wanted. */
export function askedFor(duel: Duel, player: Player, verb: Occasion["verb"], wanted: Occasion["wanted"]): Occasion {
  return { player, verb, asAction: false, wanted: (rule) => wanted(rule) && !isBarred(duel, player, rule, verb) };
}

export function suppliersTo(duel: Duel, player: Player): readonly Power[] {
  if (!duel.overheard.has("supplies")) return powersWith(player, "supplies");
  return duel.players
    .flatMap((owner) => powersWith(owner, "supplies"))
    .filter(({ owner, skill }) => (skill.supplies?.byOthers ? owner !== player : owner === player));
}

export function virtualWay(rule: CardRule, skill: string): Way {
  return { rule, skill, from: [], count: 0 };
}

/** Whom a skill that summons a card asks, in order. */
export function helpers({ duel, owner, skill }: Power): Player[] {
  return duel.others(owner).filter((other) => skill.summons?.helps(other));
}

/** The card that an answer declares, made of `parts`. */
export function declared(duel: Duel, { player, option, cards }: Answer, parts: CardId[] = cards): Supply {
  const rule = sure(duel.rules.kinds.get(sure(option.use)));
  return { card: makeCard(duel, rule, parts, player), skill: option.skill, via: option.via };
}
