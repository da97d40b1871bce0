import type { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, EndReason, Phase, Slot } from "@taoyuan/protocol/duel";
import type { Ruleset } from "./content.ts";
import { sure } from "./flow.ts";
import type { Log } from "./log.ts";
import type { Mode } from "./mode.ts";
import { createPlayer, indexPowers, seatState } from "./player.ts";
import type { PrintedCard } from "./rules.ts";
import type { Player, Position, Use } from "./state.ts";
import type { Hook, Loss } from "./timings.ts";

export interface Outcome {
  winners: Seat[];
  reason: EndReason;
  scores?: number[];
}

/** Thrown through the rules to stop everything at once. The session catches it. */
export const GAME_OVER = Symbol("game over");

/** The state of a game under way, and the simplest questions about it. */
export class Duel {
  readonly rules: Ruleset;
  readonly random: Random;
  readonly log: Log | null;
  readonly mode: Mode;
  first: Seat;
  /** A search opens them once it has reached its prompt. */
  openHands: boolean;
  readonly players: Player[];
  /** Top first. */
  readonly deck: CardId[];
  discard: CardId[];
  table: CardId[] = [];
  turn: Seat;
  /** In an extra turn: who had the last ordinary one. */
  extraAfter: Seat | undefined;
  /** Who waits for an extra turn, next first. */
  extraTurns: Player[] = [];
  /** The game's heroes that nobody has seen enter or lie face up. */
  pool: string[];
  /** What has been shed so far in a discard phase. */
  shedding: Loss[] = [];
  round: number;
  readonly lastRound: number;
  phase: Phase | null = null;
  /** A position can't say so, and would go on as from the turn's own play phase. */
  isInExtraPhase = false;
  /** The uses under way, outermost first. */
  readonly resolving: Use[] = [];
  /** The hooks by which someone has had a say about other players. For the rest, nobody else need be looked at. */
  readonly overheard = new Set<Hook>();
  outcome: Outcome | null = null;
  /** Until a card is put on the deck, nobody can know anything of the order that it began in. */
  isDeckUntouched = true;
  /** For a search, which may then reorder what nobody knows. */
  onPhase: ((phase: Phase) => void) | null = null;

  constructor(rules: Ruleset, position: Position, random: Random, log: Log | null) {
    this.rules = rules;
    this.random = random;
    this.log = log;
    this.mode = sure(rules.modes.get(position.mode));
    this.first = position.first;
    this.openHands = position.openHands;
    this.deck = position.deck.slice();
    this.discard = position.discard.slice();
    this.turn = position.turn;
    this.extraAfter = position.extraAfter;
    this.pool = position.pool;
    this.round = position.round;
    this.lastRound = position.lastRound;
    this.players = position.seats.map((state, seat) => createPlayer(this, seat, state));
  }

  /** A copy as plain data. It is the whole game only while no effect is half done. */
  position(): Position {
    const { first, turn, extraAfter, round, lastRound, pool, openHands } = this;
    const mode = this.mode.id;
    const seats = this.players.map(seatState);
    const [deck, discard] = [this.deck.slice(), this.discard.slice()];
    return { mode, first, turn, extraAfter, round, lastRound, deck, discard, seats, pool, openHands };
  }

  card(id: CardId): PrintedCard {
    return sure(this.rules.cards[id]);
  }

  /** A card as the player's skills make it: one in their hand or equipment, or else their judgement's. */
  read(player: Player, id: CardId, zone?: "hand" | "equipment" | "judgement"): PrintedCard {
    let card = this.card(id);
    const powers = player.listeners.get("reads");
    if (!powers) return card;
    const place = zone ?? (player.hand.includes(id) ? "hand" : player.equipment.includes(id) ? "equipment" : null);
    for (const power of powers) {
      const change = place && power.inForce && power.skill.reads?.(card, place, power);
      if (!change) continue;
      const { suit = card.suit, rule = card.rule } = change;
      card = { ...card, suit, rule, name: rule.id, color: suit === "heart" || suit === "diamond" ? "red" : "black" };
    }
    return card;
  }

  noteSeen(heroes: (string | null)[]): void {
    this.pool = this.pool.filter((hero) => !heroes.includes(hero));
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

  /** How many different kingdoms the living have. */
  kingdomCount(): number {
    return new Set(this.living().map(({ kingdom }) => kingdom)).size;
  }

  teammates(player: Player): Player[] {
    const { teamOf } = this.mode;
    return teamOf ? this.others(player).filter(({ seat }) => teamOf(seat) === teamOf(player.seat)) : [];
  }

  /** The seats that see a player's hand, open hands aside. */
  confidants(player: Player): Seat[] {
    const { seesHand } = this.mode;
    const others = seesHand ? this.others(player).filter((other) => seesHand(other, player)) : [];
    return [player.seat, ...others.map(({ seat }) => seat)];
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

  /**
   * Adds to a mark, which lasts until the end of the turn unless it is one of a skill's or the mode's `counters`.
   * One that is brought down to 0 is gone.
   */
  mark(player: Player, mark: string, amount = 1): void {
    const before = player.marks[mark];
    const total = (before ?? 0) + amount;
    if (amount < 0 && total <= 0) return void this.unmark(player, mark);
    this.setMarks(player, { ...player.marks, [mark]: total });
    if (before === undefined && this.rules.effects.has(mark)) indexPowers(this, player);
  }

  /** For an effect that lasts until `maker` starts a turn or dies. The mark's number says who that is. */
  markUntilNextTurn(player: Player, mark: string, maker: Player): void {
    this.mark(player, mark, maker.seat + 1 - (player.marks[mark] ?? 0));
  }

  /** Ends those that `maker` put on anyone. */
  endEffectsOf(maker: Player): void {
    for (const mark of this.rules.untilNextTurn)
      for (const player of this.players) if (player.marks[mark] === maker.seat + 1) this.unmark(player, mark);
  }

  unmark(player: Player, mark: string): void {
    if (!(mark in player.marks)) return;
    const { [mark]: _, ...rest } = player.marks;
    this.setMarks(player, rest);
  }

  setMarks(player: Player, marks: Record<string, number>): void {
    player.marks = marks;
    this.log?.tell({ type: "marked", seat: player.seat, marks });
  }

  /** Records the result. Rules call `end`, which also stops them. */
  conclude(winners: Seat[], reason: EndReason): void {
    const scores = this.mode.scores?.(this, winners);
    this.outcome = { winners, reason, scores };
    const roles = this.players.map(({ role }) => role ?? null);
    const hands = this.players.map(({ hand }) => hand);
    this.log?.tell({ type: "ended", winners, reason, hands, roles: roles.some(Boolean) ? roles : undefined, scores });
  }

  end(winners: Seat[], reason: EndReason): never {
    this.conclude(winners, reason);
    throw GAME_OVER;
  }
}
