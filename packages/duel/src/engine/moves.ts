// A card that is or becomes hidden moves only through `relocate`, the one place that decides who sees it move.
import type { Seat } from "@taoyuan/protocol";
import type { CardId, EventOf, MoveReason, Zone } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING, sure } from "./flow.ts";
import { fire, trigger } from "./hooks.ts";
import { indexPowers } from "./player.ts";
import { Power } from "./power.ts";
import type { Loss } from "./rules.ts";
import type { Player } from "./state.ts";

export interface Move {
  cards: CardId[];
  /** A player's cards may come from any of their three zones. */
  from: Player | "deck" | "table";
  to: Exclude<Zone, "deck">;
  /** Whose hand, equipment or judgement area they go to. */
  receiver?: Player;
  reason: MoveReason;
  /** Who moves them, if that is neither their owner nor their receiver. This player sees them. */
  by?: Player;
  /** The name that a card counts as in a judgement area. */
  as?: string;
  /** Everyone sees them, though they would not otherwise. */
  shown?: boolean;
}

/** Makes the moves together, and then resolves what losing the cards sets off. */
export function moveCards(duel: Duel, ...moves: Move[]): Flow {
  let losses: Loss[] | undefined;
  for (const move of moves) {
    const loss = relocate(duel, move);
    if (loss && (loss.equipment.length > 0 || loss.player.listeners.has("cardsLost")))
      losses = [...(losses ?? []), loss];
  }
  return losses ? resolveLosses(duel, losses) : NOTHING;
}

function* resolveLosses(duel: Duel, losses: Loss[]): Flow {
  for (const loss of losses.sort((one, other) => duel.turnsAway(one.player) - duel.turnsAway(other.player))) {
    yield* fire(loss.player, "cardsLost", loss);
    for (const card of loss.equipment) {
      const { skill } = duel.card(card).rule;
      if (skill && loss.player.alive) yield* trigger(new Power(duel, loss.player, skill, card), "unequipped", loss);
    }
  }
}

/** Moves cards and sets off nothing. Gives what a player lost by it. */
export function relocate(duel: Duel, move: Move): Loss | null {
  const { cards, from } = move;
  if (cards.length === 0) return null;
  if (typeof from === "string") {
    if (from === "table") duel.table = duel.table.filter((card) => !cards.includes(card));
    else for (const card of cards) duel.deck.splice(duel.deck.indexOf(card), 1);
    deliver(duel, move, from, cards);
    return null;
  }

  const hand = cards.filter((card) => from.hand.includes(card));
  const equipment = cards.filter((card) => from.equipment.includes(card));
  if (hand.length > 0) {
    from.hand = from.hand.filter((card) => !hand.includes(card));
    deliver(duel, move, "hand", hand);
  }
  if (equipment.length > 0) {
    from.equipment = from.equipment.filter((card) => !equipment.includes(card));
    deliver(duel, move, "equipment", equipment);
  }
  if (hand.length + equipment.length < cards.length) {
    const delayed = from.judgement.map(({ card }) => card).filter((card) => cards.includes(card));
    from.judgement = from.judgement.filter(({ card }) => !delayed.includes(card));
    deliver(duel, move, "judgement", delayed);
  }
  return { player: from, hand, equipment };
}

function deliver(duel: Duel, move: Move, from: Zone, cards: CardId[]): void {
  if (move.to === "discard") duel.discard.push(...cards);
  else if (move.to === "table") duel.table = duel.table.concat(cards);
  else {
    const receiver = sure(move.receiver);
    if (move.to === "judgement") {
      receiver.judgement = receiver.judgement.concat(cards.map((card) => ({ card, as: sure(move.as) })));
    } else receiver[move.to] = receiver[move.to].concat(cards);
    if (move.to === "equipment") indexPowers(duel, receiver);
  }
  if (duel.log) tellMove(duel, move, from, cards);
}

function tellMove(duel: Duel, move: Move, from: Zone, cards: CardId[]): void {
  const { to, receiver, reason, by, as } = move;
  const owner = typeof move.from === "string" ? undefined : move.from;
  const event: EventOf<"moved"> = {
    type: "moved",
    count: cards.length,
    cards,
    from,
    fromSeat: owner?.seat,
    to,
    toSeat: receiver?.seat,
    reason,
    by: by?.seat,
    as,
  };
  if (to !== "hand" || (from !== "hand" && from !== "deck") || move.shown || duel.openHands) {
    duel.log?.tell(event);
    return;
  }
  const seenBy: Seat[] = duel.confidants(sure(receiver));
  if (owner) seenBy.push(...duel.confidants(owner));
  if (by) seenBy.push(by.seat);
  duel.log?.confide([...new Set(seenBy)], event, { ...event, cards: undefined });
}

/** The top cards of the deck, which stay there. Reshuffles if it must, and draws the game if that is not enough. */
function topCards(duel: Duel, count: number): CardId[] {
  if (duel.deck.length < count && duel.discard.length > 0) {
    duel.deck.push(...duel.random.shuffled(duel.discard));
    duel.discard = [];
    duel.log?.tell({ type: "reshuffled" });
  }
  if (duel.deck.length < count) duel.end([], "deck_exhausted");
  return duel.deck.slice(0, count);
}

/** The same, for one player's eyes only. */
export function peek(duel: Duel, { seat }: Player, count: number): CardId[] {
  const cards = topCards(duel, count);
  duel.log?.confide([seat], { type: "peeked", seat, count, cards }, { type: "peeked", seat, count });
  return cards;
}

/** Puts the cards that a player peeked at back on the two ends of the deck, each list top first. */
export function arrange(duel: Duel, { seat }: Player, top: CardId[], bottom: CardId[]): void {
  duel.deck.splice(0, top.length + bottom.length, ...top);
  duel.deck.push(...bottom);
  const event = { type: "arranged", seat, top: top.length, bottom: bottom.length } as const;
  duel.log?.confide([seat], { ...event, cards: [...top, ...bottom] }, event);
}

export function draw(duel: Duel, player: Player, count: number): void {
  if (!player.alive) return;
  relocate(duel, { cards: topCards(duel, count), from: "deck", to: "hand", receiver: player, reason: "draw" });
}

/** Turns cards from the deck face up on the table. */
export function reveal(duel: Duel, count: number, reason: MoveReason = "reveal"): CardId[] {
  const cards = topCards(duel, count);
  relocate(duel, { cards, from: "deck", to: "table", reason });
  return cards;
}

export function discard(duel: Duel, owner: Player, cards: CardId[], by?: Player): Flow {
  return moveCards(duel, { cards, from: owner, to: "discard", reason: "discard", by });
}

/** Takes cards from another player, or from one's own equipment, into the hand. */
export function take(duel: Duel, taker: Player, owner: Player, cards: CardId[]): Flow {
  return moveCards(duel, { cards, from: owner, to: "hand", receiver: taker, reason: "gain" });
}

/** Gains those of the cards that are still on the table. */
export function gainFromTable(duel: Duel, player: Player, cards: CardId[]): void {
  relocate(duel, { cards: duel.onTable(cards), from: "table", to: "hand", receiver: player, reason: "gain" });
}

/** Discards those of the cards that are still on the table. */
export function clearTable(duel: Duel, cards: CardId[]): void {
  const spent = duel.onTable(cards);
  if (spent.length === 0) return;
  duel.table = duel.table.filter((card) => !spent.includes(card));
  duel.discard.push(...spent);
  duel.log?.tell({ type: "spent", cards: spent });
}
