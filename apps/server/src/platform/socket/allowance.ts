const FULL = 400;
const REFILL_EACH_SECOND = 60;
/** A move is cheap, and quick players make many. Most other requests read the database. */
const COST = { move: 1, other: 6 };

/** How much one socket may still ask: a token bucket. It is checked at once, so that requests keep their order. */
export class Allowance {
  #tokens = FULL;
  #filledAt = performance.now();

  /** `flood` is for a client that goes on long after it was refused. */
  spend(kind: keyof typeof COST): "granted" | "refused" | "flood" {
    const now = performance.now();
    this.#tokens = Math.min(FULL, this.#tokens + ((now - this.#filledAt) * REFILL_EACH_SECOND) / 1000);
    this.#filledAt = now;
    if (this.#tokens >= COST[kind]) {
      this.#tokens -= COST[kind];
      return "granted";
    }
    this.#tokens -= 1;
    return this.#tokens < -FULL ? "flood" : "refused";
  }
}
