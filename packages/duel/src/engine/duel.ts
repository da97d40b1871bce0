import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, EndReason, Mode, Phase, Slot } from "@taoyuan/protocol/duel";
import { sure } from "./flow.ts";
import type { Log } from "./log.ts";
import { createPlayer, seatState } from "./player.ts";
import type { Content, ModeRules, PrintedCard } from "./rules.ts";
import type { Player, Position, Use } from "./state.ts";

export interface Outcome {
  winners: Seat[];
  reason: EndReason;
}

/** Thrown through the rules to stop everything at once. The session catches it. */
export const GAME_OVER = Symbol("game over");

/** The state of a game under way, and the simplest questions about it. */
export class Duel {
  readonly content: Content;
  readonly random: Random;
  readonly log: Log | null;
  readonly mode: Mode;
  readonly modeRules: ModeRules;
  readonly first: Seat;
  readonly openHands: boolean;
  readonly players: Player[];
  /** Top first. */
  readonly deck: CardId[];
  discard: CardId[];
  table: CardId[] = [];
  turn: Seat;
  round: number;
  phase: Phase | null = null;
  /** The uses under way, outermost first. */
  readonly resolving: Use[] = [];
  outcome: Outcome | null = null;

  constructor(content: Content, position: Position, random: Random, log: Log | null) {
    this.content = content;
    this.random = random;
    this.log = log;
    this.mode = position.mode;
    this.modeRules = content.modes[position.mode];
    this.first = position.first;
    this.openHands = position.openHands;
    this.deck = position.deck.slice();
    this.discard = position.discard.slice();
    this.turn = position.turn;
    this.round = position.round;
    this.players = position.seats.map((state, seat) => createPlayer(this, seat, state));
  }

  /** A copy as plain data. It is the whole game only while no effect is half done. */
  position(): Position {
    const { mode, first, turn, round, openHands } = this;
    const seats = this.players.map(seatState);
    return { mode, first, turn, round, deck: this.deck.slice(), discard: this.discard.slice(), seats, openHands };
  }

  card(id: CardId): PrintedCard {
    return sure(this.content.cards[id]);
  }

  at(seat: Seat): Player {
    return sure(this.players[seat]);
  }

  /** The living players in turn order, from the current player unless told otherwise: the action order. */
  living(from: Seat = this.turn): Player[] {
    const { players } = this;
    const living: Player[] = [];
    for (let step = 0; step < players.length; step++) {
      const player = players[(from + step) % players.length];
      if (player?.alive) living.push(player);
    }
    return living;
  }

  /** The other living players, in action order. */
  others(player: Player): Player[] {
    return this.living().filter((other) => other !== player);
  }

  /** How many seats after the current player's this one comes. */
  turnsAway({ seat }: Player): number {
    return (seat - this.turn + this.players.length) % this.players.length;
  }

  inActionOrder(players: Player[]): Player[] {
    return players.toSorted((one, other) => this.turnsAway(one) - this.turnsAway(other));
  }

  teammates(player: Player): Player[] {
    const { teamOf } = this.modeRules;
    return teamOf ? this.others(player).filter(({ seat }) => teamOf(seat) === teamOf(player.seat)) : [];
  }

  /** The seats that see a player's hand, open hands aside. */
  confidants(player: Player): Seat[] {
    return [player.seat, ...this.teammates(player).map(({ seat }) => seat)];
  }

  /** Whether, for all that the table knows, the player could hold any card. */
  hasHiddenCards(player: Player): boolean {
    return player.hand.length > 0 && !this.openHands;
  }

  equipped(player: Player, slot: Slot): PrintedCard | undefined {
    for (const id of player.equipment) {
      const card = this.card(id);
      if (card.rule.slot === slot) return card;
    }
    return undefined;
  }

  /** Those of the cards that are still on the table. */
  onTable(cards: CardId[]): CardId[] {
    return cards.filter((card) => this.table.includes(card));
  }

  /** Adds to a mark, which lasts until the end of the turn. */
  mark(player: Player, mark: string, amount = 1): void {
    this.setMarks(player, { ...player.marks, [mark]: (player.marks[mark] ?? 0) + amount });
  }

  unmark(player: Player, mark: string): void {
    const { [mark]: _, ...rest } = player.marks;
    this.setMarks(player, rest);
  }

  setMarks(player: Player, marks: Record<string, number>): void {
    player.marks = marks;
    this.log?.tell({ type: "marked", seat: player.seat, marks });
  }

  /** Records the result. Rules call `end`, which also stops them. */
  conclude(winners: Seat[], reason: EndReason): void {
    this.outcome = { winners, reason };
    const roles = this.players.flatMap(({ role }) => role ?? []);
    const hands = this.players.map(({ hand }) => hand);
    this.log?.tell({ type: "ended", winners, reason, hands, roles: roles.length > 0 ? roles : undefined });
  }

  end(winners: Seat[], reason: EndReason): never {
    this.conclude(winners, reason);
    throw GAME_OVER;
  }
}
