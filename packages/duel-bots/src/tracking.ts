// Following the cards that a seat can't see: what each hidden hand is known to hold, and what it seems to lack.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Event, EventOf, View } from "@taoyuan/protocol/duel";
import { Blanks } from "./blanks.ts";
import { Clues } from "./clues.ts";

export interface HiddenHand {
  known: CardId[];
  blanks: Blanks;
}

export class Tracking {
  readonly #rules: Ruleset;
  readonly #clues: Clues;
  readonly #hands = new Map<Seat, HiddenHand>();
  /** What the seat has seen of the top of the deck, top first. */
  top: CardId[] = [];

  constructor(rules: Ruleset) {
    this.#rules = rules;
    this.#clues = new Clues(rules);
  }

  of(seat: Seat): HiddenHand {
    const hand = this.#hands.get(seat) ?? { known: [], blanks: new Blanks(this.#rules) };
    this.#hands.set(seat, hand);
    return hand;
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): void {
    for (const [seat, clue] of this.#clues.see(event, view)) this.of(seat).blanks.note(clue);
    if (event.type === "moved") this.#move(event);
    // Whoever looks at the top cards may take them in any order.
    else if (event.type === "peeked") this.top = [];
    else if (event.type === "arranged") this.top = event.cards?.slice(0, event.top) ?? [];
    else if (event.type === "looked" && event.cards)
      this.#hands.set(event.at, { known: [...event.cards], blanks: new Blanks(this.#rules) });
    else if (event.type === "shown") {
      this.#remove(event.seat, event.cards);
      this.of(event.seat).known.push(...event.cards);
    }
  }

  #move({ from, fromSeat, to, toSeat, count, cards, reason }: EventOf<"moved">): void {
    const drawn = from === "deck" ? this.top.splice(0, count) : [];
    if (cards && drawn.some((card) => !cards.includes(card))) this.top = [];
    if (from === "hand" && cards) this.#remove(sure(fromSeat), cards);
    else if (from === "hand") {
      // Any card may have gone, so none is known any longer.
      const hand = this.of(sure(fromSeat));
      hand.blanks.add(hand.known.length);
      for (let gone = 0; gone < count; gone++) hand.blanks.remove();
      hand.known = [];
    }
    if (to === "deck") this.top = cards && reason !== "redraw" ? [...cards, ...this.top] : [];
    if (to !== "hand") return;
    const hand = this.of(sure(toSeat));
    const seen = cards ?? drawn;
    hand.known.push(...seen);
    hand.blanks.add(count - seen.length);
  }

  #remove(seat: Seat, cards: CardId[]): void {
    const { known, blanks } = this.of(seat);
    for (const card of cards) {
      if (known.includes(card)) known.splice(known.indexOf(card), 1);
      else blanks.remove(card);
    }
  }
}
