// Following the cards that a seat can't see: what each hidden hand is known to hold, and what it seems to lack.
import type { Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Seat } from "@taoyuan/protocol";
import type { CardId, Event, EventOf, View } from "@taoyuan/protocol/duel";
import { Clues } from "./clues.ts";
import { fitOf } from "./learnt/habits.ts";

/** One card of a hidden hand whose face is unknown: the clues that its holder has given since they got it. */
export type Blank = string[];

export interface HiddenHand {
  known: CardId[];
  /** Oldest first. */
  blanks: Blank[];
}

export class Tracking {
  readonly #rules: Ruleset;
  readonly #clues = new Clues();
  readonly #hands = new Map<Seat, HiddenHand>();
  /** What the seat has seen of the top of the deck, top first. */
  top: CardId[] = [];

  constructor(rules: Ruleset) {
    this.#rules = rules;
  }

  of(seat: Seat): HiddenHand {
    const hand = this.#hands.get(seat) ?? { known: [], blanks: [] };
    this.#hands.set(seat, hand);
    return hand;
  }

  /** `view` is as it was before the event. */
  see(event: Event, view: View): void {
    for (const [seat, clue] of this.#clues.see(event, view))
      for (const blank of this.of(seat).blanks) if (!blank.includes(clue)) blank.push(clue);
    if (event.type === "moved") this.#move(event);
    // Whoever looks at the top cards may take them in any order.
    else if (event.type === "peeked") this.top = [];
    else if (event.type === "arranged") this.top = event.cards?.slice(0, event.top) ?? [];
    else if (event.type === "looked" && event.cards) this.#hands.set(event.at, { known: [...event.cards], blanks: [] });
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
      hand.blanks = [...hand.blanks, ...fresh(hand.known.length)].slice(count);
      hand.known = [];
    }
    if (to === "deck") this.top = cards && reason !== "redraw" ? [...cards, ...this.top] : [];
    if (to !== "hand") return;
    const hand = this.of(sure(toSeat));
    const seen = cards ?? drawn;
    hand.known.push(...seen);
    hand.blanks.push(...fresh(count - seen.length));
  }

  #remove(seat: Seat, cards: CardId[]): void {
    const { known, blanks } = this.of(seat);
    for (const card of cards) {
      if (known.includes(card)) known.splice(known.indexOf(card), 1);
      else {
        const fits = blanks.map((blank) => fitOf(this.#rules, blank)(card));
        blanks.splice(fits.indexOf(Math.max(...fits)), 1);
      }
    }
  }
}

function fresh(count: number): Blank[] {
  return Array.from({ length: count }, () => []);
}
