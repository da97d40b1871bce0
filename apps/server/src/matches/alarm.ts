import type { MatchClock } from "./clock.ts";

/** It keeps ringing early while the clock stands still. */
const SHORTEST_MS = 10;

/** Rings at a running time, or before it. Whoever hears it looks at what is due, and sets it again. */
export class Alarm {
  readonly #clock: MatchClock;
  readonly #ring: (at: number) => void;
  #at = Number.POSITIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(clock: MatchClock, ring: (at: number) => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  /** An earlier time stands, so most moves, which put the deadline off, need no new timer. */
  set(at: number): void {
    if (at >= this.#at) return;
    this.stop();
    this.#at = at;
    const goOff = (): void => {
      this.#at = Number.POSITIVE_INFINITY;
      // After a stall, timers run before the sockets are read, where a move may have been waiting.
      setImmediate(() => this.#ring(this.#clock.now()));
    };
    this.#timer = setTimeout(goOff, Math.max(SHORTEST_MS, at - this.#clock.now()));
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
