// The luck of the deck in one game. Taken off the result, it leaves a score with the same mean and far less noise, as in
// AIVAT (Burch and others, 2018). Each card that turns up is set against what any other might have brought, so the luck
// averages 0 whoever plays, and however poor the judge is.
import type { Position, Session } from "../../packages/duel/src/index.ts";
import { playOn } from "../../packages/duel-bots/src/index.ts";
import { beliefsIn, chanceAt, playOutTurn, turnKey } from "../../packages/duel-bots/src/master/playing-on.ts";
import { duellingStyle, generalStyle } from "../../packages/duel-bots/src/master/shipped.ts";
import { Random, type Told } from "../../packages/game/src/index.ts";
import type { Action, CardId, Event } from "../../packages/protocol/src/duel/index.ts";
import { rules } from "../duel-rules.ts";

const [SHUFFLES, TURNS] = [64, 3];

/** From an answer at a play prompt to the next such prompt. */
interface Stretch {
  position: Position;
  action: Action;
  /** The cards of its deck whose places someone knew at its start, and those that have turned up since. */
  known: CardId[];
  turnedUp: CardId[];
}

export class Luck {
  readonly #seat: number;
  readonly #random: Random;
  /** Cards that were looked at on the deck, or put there. */
  readonly #known = new Set<CardId>();
  #stretch: Stretch | null = null;
  #sum = 0;

  constructor(seat: number, seed: string) {
    this.#seat = seat;
    this.#random = Random.fromText(`luck ${seed}`);
  }

  see(told: Told<Event>[]): void {
    for (const { event } of told) {
      if (event.type !== "moved" && event.type !== "peeked") continue;
      const { cards = [] } = event;
      if (event.type === "peeked" || event.from === "deck") this.#stretch?.turnedUp.push(...cards);
      for (const card of cards)
        if (event.type === "peeked" || event.to === "deck") this.#known.add(card);
        else this.#known.delete(card);
    }
  }

  beforeAnswer(session: Session, seat: number, action: Action): void {
    const { duel } = session;
    if (session.prompt(seat)?.kind !== "play" || duel.isInExtraPhase) return;
    this.#settle();
    this.#stretch = { position: duel.position(), action, known: [...this.#known], turnedUp: [] };
  }

  /** Once the game is over: what the deck gave the seat, as a chance of winning. */
  total(): number {
    this.#settle();
    return this.#sum;
  }

  #settle(): void {
    const stretch = this.#stretch;
    this.#stretch = null;
    if (!stretch?.turnedUp.length) return;
    const { known, turnedUp } = stretch;
    this.#sum += this.#prospects(stretch, [...known, ...turnedUp]) - this.#prospects(stretch, known);
  }

  /** The seat's chance over the next turns, with these cards in their places and the rest of the deck in any order. */
  #prospects({ position, action }: Stretch, fixed: CardId[]): number {
    const style = position.mode === "single" ? duellingStyle() : generalStyle();
    const loose = position.deck.filter((card) => !fixed.includes(card));
    let sum = 0;
    for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
      const dice = Random.cheap(this.#random.below(2 ** 32));
      const others = dice.shuffled(loose);
      const deck = position.deck.map((card) => (fixed.includes(card) ? card : (others.pop() as CardId)));
      const session = playOn(rules, { ...position, deck }, dice);
      const { duel } = session;
      let turn = turnKey(duel);
      duel.openHands = true;
      session.answer(position.turn, action);
      for (let later = 0; later < TURNS; later++, turn = turnKey(duel)) {
        playOutTurn(session, turn, beliefsIn(duel), dice, style.choose);
        sum += chanceAt(style, duel, this.#seat) / TURNS;
      }
    }
    return sum / SHUFFLES;
  }
}
