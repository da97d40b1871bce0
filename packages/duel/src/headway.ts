import type { Event } from "@taoyuan/protocol/duel";

/** Far more than any chain of effects takes, or a round of eight, which has about 200. */
const MOST_IN_A_ROW = 500;
const MOST_IN_A_ROUND = 3000;

/** Throws if a game keeps asking and gets nowhere, as it does when a skill asks in a loop or grants turns for ever. */
export class Headway {
  #round = 0;
  #inRound = 0;
  #inRow = 0;

  see(event: Event): void {
    if (event.type === "turn_began") {
      if (event.round !== this.#round) this.#inRound = 0;
      this.#round = event.round;
      this.#inRow = 0;
    }
    if (event.type !== "asked") return;
    const { kind, about } = event;
    if (kind === "play") this.#inRow = 0;
    if (++this.#inRow > MOST_IN_A_ROW) {
      const asker = about?.skill ?? about?.card ?? kind;
      throw new Error(`the questions never end: there were ${MOST_IN_A_ROW} in a row, the last from "${asker}"`);
    }
    if (++this.#inRound > MOST_IN_A_ROUND)
      throw new Error(`round ${this.#round} never ends: it has had ${MOST_IN_A_ROUND} questions`);
  }
}
