import { Random } from "@taoyuan/game";
import { HAND_SIZE, type Options } from "@taoyuan/protocol/twentyfour";
import { isSolvable } from "./solver.ts";

/** Which hands may be dealt. */
export type Deck = Pick<Options, "min" | "max" | "target" | "solvable">;

/** Options are playable if this many of a fixed sample of hands can be solved, which keeps dealing short. */
const SAMPLE = { hands: 200, solvable: 6 };

export function isFit(hand: readonly number[], { solvable, target }: Deck): boolean {
  return !solvable || isSolvable(hand, target);
}

export function drawHand(random: Random, deck: Deck): number[] {
  for (;;) {
    const hand = Array.from({ length: HAND_SIZE }, () => random.between(deck.min, deck.max));
    if (isFit(hand, deck)) return hand;
  }
}

export function isPlayable({ min, max, target }: Deck): boolean {
  const random = Random.fromText("sample");
  let solvable = 0;
  for (let drawn = 0; drawn < SAMPLE.hands && solvable < SAMPLE.solvable; drawn++) {
    if (isSolvable(drawHand(random, { min, max, target, solvable: false }), target)) solvable++;
  }
  return solvable === SAMPLE.solvable;
}
