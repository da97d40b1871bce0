// A card that is or becomes hidden moves only through `relocate`, the one place that decides who sees it move.
import type { Seat } from "@taoyuan/protocol";
import type { CardId, EventOf, MoveReason, Zone } from "@taoyuan/protocol/duel";
import type { Duel } from "./duel.ts";
import { type Flow, NOTHING, sure } from "./flow.ts";
import { fire, isHeard } from "./hooks.ts";
import { fireOne, indexPowers, pileOf } from "./player.ts";
import type { Player } from "./state.ts";
import type { Loss, Timing } from "./timings.ts";

export interface Move {
  cards: CardId[];
  /** A player's cards may come from any of their zones and piles. */
  from: Player | "deck" | "table" | "discard";
  /** On the deck they go on top, the first uppermost. */
  to: Zone;
  /** Whose hand, equipment, judgement area or pile they go to. */
  receiver?: Player;
  pile?: string;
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
    if (!loss || loss.hand.length + loss.equipment.length === 0) continue;
    if (duel.phase === "discard" && loss.shed.length > 0) duel.shedding.push(loss);
    if (loss.equipment.length > 0 || AFTER_A_LOSS.some((timing) => isHeard(duel, loss.player, timing)))
      losses = [...(losses ?? []), loss];
  }
  return losses ? resolveLosses(duel, losses) : NOTHING;
}

const AFTER_A_LOSS: Timing[] = ["shed", "discarded", "cardsLost", "afterLoss"];

function* resolveLosses(duel: Duel, losses: Loss[]): Flow {
  losses.sort((one, other) => duel.turnsAway(one.player) - duel.turnsAway(other.player));
  for (const loss of losses) {
    if (loss.shed.length === 0) continue;
    yield* fire(duel, loss.player, "shed", loss);
    yield* fire(duel, loss.player, "discarded", loss.shed);
  }
  for (const loss of losses) {
    yield* fire(duel, loss.player, "cardsLost", loss);
    for (const card of loss.equipment) {
      const { skill } = duel.card(card).rule;
      if (skill) yield* fireOne(duel, loss.player, skill, "unequipped", loss, card);
    }
  }
  for (const loss of losses) yield* fire(duel, loss.player, "afterLoss", loss);
}

/** Moves cards and sets off nothing. Gives what a player lost by it. */
export function relocate(duel: Duel, move: Move): Loss | null {
  const { cards, from } = move;
  if (cards.length === 0) return null;
  if (typeof from === "string") {
    if (from === "deck") for (const card of cards) duel.deck.splice(duel.deck.indexOf(card), 1);
    else duel[from] = duel[from].filter((card) => !cards.includes(card));
    deliver(duel, move, from, cards);
    return null;
  }

  const hand = cards.filter((card) => from.hand.includes(card));
  const equipment = cards.filter((card) => from.equipment.includes(card));
  const { reason, to, receiver } = move;
  const shed = reason === "discard" ? [...hand, ...equipment].map((card) => duel.read(from, card)) : [];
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
    if (delayed.length > 0) deliver(duel, move, "judgement", delayed);
    leavePiles(duel, move, from);
  }
  return { player: from, hand, equipment, reason, to, receiver, shed };
}

function leavePiles(duel: Duel, move: Move, owner: Player): void {
  for (const [pile, held] of Object.entries(owner.piles)) {
    const leaving = move.cards.filter((card) => held.includes(card));
    if (leaving.length === 0) continue;
    const { [pile]: _, ...others } = owner.piles;
    const left = held.filter((card) => !leaving.includes(card));
    owner.piles = left.length > 0 ? { ...others, [pile]: left } : others;
    deliver(duel, move, "pile", leaving, pile);
  }
}

function deliver(duel: Duel, move: Move, from: Zone, cards: CardId[], fromPile?: string): void {
  if (move.to === "discard") duel.discard.push(...cards);
  else if (move.to === "deck") {
    duel.deck.unshift(...cards);
    duel.isDeckUntouched = false;
  } else if (move.to === "table") duel.table = duel.table.concat(cards);
  else {
    const receiver = sure(move.receiver);
    if (move.to === "judgement") {
      receiver.judgement = receiver.judgement.concat(cards.map((card) => ({ card, as: sure(move.as) })));
    } else if (move.to === "pile") {
      const pile = sure(move.pile);
      receiver.piles = { ...receiver.piles, [pile]: pileOf(receiver, pile).concat(cards) };
    } else receiver[move.to] = receiver[move.to].concat(cards);
    if (move.to === "equipment") indexPowers(duel, receiver);
  }
  if (duel.log) tellMove(duel, move, from, cards, fromPile);
}

/** The seats that see the cards in a zone, or null for everyone. */
function watchersOf(duel: Duel, zone: Zone, owner: Player | undefined, pile: string | undefined): Seat[] | null {
  if (zone === "deck") return [];
  if (zone === "hand") return duel.openHands ? null : duel.confidants(sure(owner));
  return pile && duel.rules.secretPiles.has(pile) ? [sure(owner).seat] : null;
}

function tellMove(duel: Duel, move: Move, from: Zone, cards: CardId[], fromPile: string | undefined): void {
  const { to, receiver, pile: toPile, reason, by, as } = move;
  const owner = typeof move.from === "string" ? undefined : move.from;
  const event: EventOf<"moved"> = {
    type: "moved",
    count: cards.length,
    cards,
    from,
    fromSeat: owner?.seat,
    fromPile,
    to,
    toSeat: receiver?.seat,
    toPile,
    reason,
    by: by?.seat,
    as,
  };
  const atEnd = move.shown ? null : watchersOf(duel, to, receiver, toPile);
  const atStart = atEnd && watchersOf(duel, from, owner, fromPile);
  if (!atEnd || !atStart) duel.log?.tell(event);
  else
    duel.log?.confide([...new Set([...atEnd, ...atStart, ...(by ? [by.seat] : [])])], event, {
      ...event,
      cards: undefined,
    });
}

/** The top cards of the deck, which stay there. Reshuffles if it must, and draws the game if that is not enough. */
export function topCards(duel: Duel, count: number): CardId[] {
  if (duel.deck.length < count && duel.discard.length > 0) {
    duel.deck.push(...duel.random.shuffled(duel.discard));
    duel.discard = [];
    duel.isDeckUntouched = false;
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

/** Lets one player see another's hand. */
export function lookAtHand(duel: Duel, { seat }: Player, { seat: at, hand }: Player): void {
  duel.log?.confide([seat], { type: "looked", seat, at, cards: hand }, { type: "looked", seat, at });
}

/** Lets everyone see hand cards, which stay where they are. */
export function show(duel: Duel, { seat }: Player, cards: CardId[]): void {
  duel.log?.tell({ type: "shown", seat, cards });
}

/** Puts the cards that a player peeked at back on the two ends of the deck, each list top first. */
export function arrange(duel: Duel, { seat }: Player, top: CardId[], bottom: CardId[]): void {
  duel.deck.splice(0, top.length + bottom.length, ...top);
  duel.deck.push(...bottom);
  duel.isDeckUntouched = false;
  const event = { type: "arranged", seat, top: top.length, bottom: bottom.length } as const;
  duel.log?.confide([seat], { ...event, cards: [...top, ...bottom] }, event);
}

export function draw(duel: Duel, player: Player, count: number): void {
  if (!player.alive || count <= 0) return;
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
  return taker.alive ? moveCards(duel, { cards, from: owner, to: "hand", receiver: taker, reason: "gain" }) : NOTHING;
}

export function give(duel: Duel, giver: Player, receiver: Player, cards: CardId[], shown = false): Flow {
  return receiver.alive
    ? moveCards(duel, { cards, from: giver, to: "hand", receiver, reason: "give", shown })
    : NOTHING;
}

/** Puts cards on one of the player's piles: their own cards, unless they come `from` elsewhere. */
export function putOnPile(
  duel: Duel,
  player: Player,
  pile: string,
  cards: CardId[],
  from: Move["from"] = player,
): Flow {
  return moveCards(duel, { cards, from, to: "pile", receiver: player, pile, reason: "place" });
}

/** Gains those of the cards that are still on the table. */
export function gainFromTable(duel: Duel, player: Player, cards: CardId[]): void {
  if (!player.alive) return;
  relocate(duel, { cards: duel.onTable(cards), from: "table", to: "hand", receiver: player, reason: "gain" });
}

/** The same from the discard pile. */
export function gainFromDiscard(duel: Duel, player: Player, cards: CardId[]): void {
  const left = player.alive ? cards.filter((card) => duel.discard.includes(card)) : [];
  relocate(duel, { cards: left, from: "discard", to: "hand", receiver: player, reason: "gain" });
}

/** Discards those of the cards that are still on the table. */
export function clearTable(duel: Duel, cards: CardId[]): void {
  const spent = duel.onTable(cards);
  if (spent.length === 0) return;
  duel.table = duel.table.filter((card) => !spent.includes(card));
  duel.discard.push(...spent);
  duel.log?.tell({ type: "spent", cards: spent });
}
