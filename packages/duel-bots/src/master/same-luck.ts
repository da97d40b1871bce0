// Two answers that use up different numbers of cards would shift every later draw, and luck would drown the gap between
// them. So each later phase of a guessed game has its own stretch of the deck, whatever was drawn before.
import type { Duel } from "@taoyuan/duel";
import type { CardId, Phase } from "@taoyuan/protocol/duel";

/** Where each phase's stretch lies within its turn's. */
const STRETCHES: Partial<Record<Phase, [from: number, to: number]>> = {
  prepare: [0, 2],
  judgement: [2, 3],
  draw: [3, 6],
  play: [6, 10],
};
const A_TURN = 10;

/**
 * `order` is the deck's, which nobody may know anything of. Cards are chosen by their places in it, so each draw is as
 * random as before.
 */
export function keepLuck(duel: Duel, order: readonly CardId[]): void {
  const { deck } = duel;
  let turns = 0;
  duel.onPhase = (phase) => {
    if (phase === "prepare") turns++;
    const stretch = STRETCHES[phase];
    if (!stretch || !turns || !duel.isDeckUntouched) return;
    // From the bottom, since the turn under way takes from the top.
    const start = order.length - turns * A_TURN;
    if (start < 0) return;
    const [from, to] = stretch;
    for (let [place, top] = [start + from, 0]; place < start + to; place++) {
      const card = order[place] as CardId;
      const at = deck.lastIndexOf(card);
      if (at < 0) continue;
      deck[at] = deck[top] as CardId;
      deck[top++] = card;
    }
  };
}
