import type { Random } from "@taoyuan/game";
import { HAND_SIZE } from "@taoyuan/protocol/twentyfour";
import { type Deck, drawHand, isFit } from "./dealer.ts";

type Card = { cell: number; number: number };

const REGROUP_TRIES = 40;
/** How many of the passed cards may turn up again at once. */
const MOST_KEPT = 2;

const numbersOn = (cards: Card[]): number[] => cards.map(({ number }) => number);
const keyOf = (cards: Card[]): string => numbersOn(cards).sort().join();

/**
 * Face-down numbers, fixed when the board is dealt. Those not yet done are at all times grouped into the hands that
 * will turn up, each fit for the deck: that is how even the last four of a solvable board have a solution.
 */
export class Board {
  readonly #random: Random;
  readonly #deck: Deck;
  /** The first is face up. */
  #hands: Card[][];

  constructor(random: Random, deck: Deck, size: number) {
    this.#random = random;
    this.#deck = deck;
    const cells = random.shuffled(Array.from({ length: size }, (_, cell) => cell));
    this.#hands = Array.from({ length: size / HAND_SIZE }, () =>
      drawHand(random, deck).map((number) => ({ number, cell: cells.pop() ?? 0 })),
    );
  }

  get handsLeft(): number {
    return this.#hands.length;
  }

  /** In the order of their cells. */
  get faceUp(): { cells: number[]; numbers: number[] } {
    const cards = (this.#hands[0] ?? []).toSorted((a, b) => a.cell - b.cell);
    return { cells: cards.map(({ cell }) => cell), numbers: numbersOn(cards) };
  }

  retire(): void {
    this.#hands.shift();
  }

  /** Mixes the face-up hand with another into two new ones, so that it won't simply come back. Failing that, it goes last. */
  redraw(): void {
    const [passed = [], ...others] = this.#hands;
    for (let tries = 0; tries < REGROUP_TRIES; tries++) {
      const partner = this.#random.pick(others);
      const mixed = this.#random.shuffled([...passed, ...partner]);
      const [next, later] = [mixed.slice(0, HAND_SIZE), mixed.slice(HAND_SIZE)];
      if (next.filter((card) => passed.includes(card)).length > MOST_KEPT) continue;
      if ([next, later].every((hand) => keyOf(hand) !== keyOf(passed) && isFit(numbersOn(hand), this.#deck))) {
        this.#hands = [next, ...others.filter((hand) => hand !== partner), later];
        return;
      }
    }
    this.#hands = [...others, passed];
  }
}
