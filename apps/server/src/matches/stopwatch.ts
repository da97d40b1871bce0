/** Follows a clock that never goes back, and leaves out whatever passes beyond the time that it was last granted. */
export class Stopwatch {
  readonly #source: () => number;
  #limit = Number.POSITIVE_INFINITY;
  #behind: number;

  constructor(source: () => number, from = 0) {
    this.#source = source;
    this.#behind = source() - from;
  }

  now(): number {
    return Math.min(this.#source(), this.#limit) - this.#behind;
  }

  /** Goes on from where it stands, for at most this long. */
  runFor(ms: number): void {
    const time = this.#source();
    this.#behind += Math.max(0, time - this.#limit);
    this.#limit = time + ms;
  }
}
