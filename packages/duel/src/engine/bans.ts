// What a player may not use, play or discard.
import type { CardId } from "@taoyuan/protocol/duel";
import { asItself, virtualCard } from "./card.ts";
import type { Duel } from "./duel.ts";
import { vetoer } from "./hooks.ts";
import type { CardRule } from "./rules.ts";
import type { Card, Player } from "./state.ts";
import type { Verb } from "./timings.ts";

/** Whether the player can't use or play any card of this name. That is public. */
export function isBarred(duel: Duel, user: Player, rule: CardRule, verb: Verb): boolean {
  if (verb === "play") return vetoer(user, "cannotPlay", rule) !== undefined;
  if (vetoer(user, "cannotUse", rule)) return true;
  if (!duel.overheard.has("othersCannotUse")) return false;
  return duel.others(user).some((other) => vetoer(other, "othersCannotUse", { user, rule }));
}

export function isBanned(player: Player, card: Card, verb: Verb | "discard"): boolean {
  return player.listeners.has("bans") && vetoer(player, "bans", { card, verb }) !== undefined;
}

/** Whether, for all that the table knows, a card from the player's hand could serve as this one. */
export function couldComeFromHand(duel: Duel, player: Player, rule: CardRule, verb: Verb): boolean {
  if (isBarred(duel, player, rule, verb)) return false;
  if (!player.listeners.has("bans")) return true;
  const colors = ["red", "black"] as const;
  return colors.some((color) => !isBanned(player, { ...virtualCard(rule), color, fromHand: true }, verb));
}

/** Those of a player's own cards that they may discard. Every cost that discards is offered through this. */
export function discardable(duel: Duel, player: Player, cards: CardId[]): CardId[] {
  return allowed(duel, player, cards, "discard");
}

/** The same for playing them as themselves. */
export function playable(duel: Duel, player: Player, cards: CardId[]): CardId[] {
  return allowed(duel, player, cards, "play").filter(
    (id) => !isBarred(duel, player, duel.read(player, id).rule, "play"),
  );
}

function allowed(duel: Duel, player: Player, cards: CardId[], verb: Verb | "discard"): CardId[] {
  return player.listeners.has("bans")
    ? cards.filter((id) => !isBanned(player, asItself(duel, player, id), verb))
    : cards;
}
