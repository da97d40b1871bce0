import type { CardId } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import type { CardRule, PrintedCard } from "./rules.ts";
import type { Card, Player } from "./state.ts";

/** The card that these physical cards make, as their holder reads them. It has a colour only if they all share one. */
export function makeCard(duel: Duel, rule: CardRule, parts: CardId[], holder?: Player): Card {
  const card = virtualCard(rule);
  card.parts = parts;
  for (const part of parts) {
    const { color, suit, rank } = holder ? duel.read(holder, part) : duel.card(part);
    card.color = part === parts[0] || color === card.color ? color : null;
    if (holder?.hand.includes(part)) card.fromHand = true;
    if (parts.length > 1) continue;
    card.suit = suit;
    card.rank = rank;
  }
  return card;
}

export function virtualCard(rule: CardRule): Card {
  return { rule, parts: [], color: null, suit: null, rank: null, fromHand: false };
}

/** One of a player's cards as itself. */
export function asItself(duel: Duel, holder: Player, id: CardId): Card {
  return makeCard(duel, duel.read(holder, id).rule, [id], holder);
}

/** Instant and delayed tricks are one type. */
export function typeOf({ rule: { type } }: Pick<Card, "rule">): "basic" | "trick" | "equipment" {
  return type === "delayed" ? "trick" : type;
}

/** Those of a player's cards that pass the test, as the player reads them. */
export function cardsWhere(
  duel: Duel,
  player: Player,
  cards: CardId[],
  test: (card: PrintedCard) => boolean,
): CardId[] {
  return cards.filter((id) => test(duel.read(player, id)));
}
