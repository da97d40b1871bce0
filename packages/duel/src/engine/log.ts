import type { Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Event } from "@taoyuan/protocol/duel";

/** Between two questions. Far more than any game has, and few enough that a skill in a loop can't fill the memory. */
const MOST_EVENTS = 20_000;

/** Collects events along with who may see them. A playout has no log, and `duel.log?.tell(…)` then builds no event. */
export class Log {
  #told: Told<Event>[] = [];

  tell(event: Event): void {
    // Most phases pass with nothing in them, and would be a tenth of all that is sent and stored.
    const movesOn = event.type === "phase_began" || event.type === "turn_began";
    if (movesOn && this.#told.at(-1)?.event.type === "phase_began") this.#told.pop();
    this.#add({ event });
  }

  /** Tells only `seenBy`. Everyone else gets `otherwise`, or nothing. */
  confide(seenBy: Seat[], event: Event, otherwise?: Event): void {
    this.#add({ event, seenBy, otherwise });
  }

  #add(told: Told<Event>): void {
    if (this.#told.push(told) > MOST_EVENTS)
      throw new Error(`the events never end: there were ${MOST_EVENTS} with no question between them`);
  }

  /** Hands over all that was told since the last call. */
  drain(): Told<Event>[] {
    const told = this.#told;
    this.#told = [];
    return told;
  }
}
