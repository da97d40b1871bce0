import type { Told } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Event } from "@taoyuan/protocol/duel";

/** Collects events along with who may see them. A playout has no log, and `duel.log?.tell(…)` then builds no event. */
export class Log {
  #told: Told<Event>[] = [];

  tell(event: Event): void {
    // Most phases pass with nothing in them, and would be a tenth of all that is sent and stored.
    const movesOn = event.type === "phase_began" || event.type === "turn_began";
    if (movesOn && this.#told.at(-1)?.event.type === "phase_began") this.#told.pop();
    this.#told.push({ event });
  }

  /** Tells only `seenBy`. Everyone else gets `otherwise`, or nothing. */
  confide(seenBy: Seat[], event: Event, otherwise?: Event): void {
    this.#told.push({ event, seenBy, otherwise });
  }

  /** Hands over all that was told since the last call. */
  drain(): Told<Event>[] {
    const told = this.#told;
    this.#told = [];
    return told;
  }
}
