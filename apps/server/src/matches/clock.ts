/** After a restart or a pause no clock runs out sooner than this, so that players have time to come back. */
export const RECONNECT_MS = 20_000;

/** A match's running time, which leaves out downtime and pauses. */
export class MatchClock {
  #origin: number;
  #latest: number;
  #pausedAt: number | null = null;
  #graceUntil = 0;

  /** Goes on from running time `at`. */
  constructor(at: number) {
    this.#origin = Date.now() - at;
    this.#latest = at;
  }

  /** The time since the epoch at which the running time was 0. */
  get origin(): number {
    return this.#origin;
  }

  get paused(): boolean {
    return this.#pausedAt !== null;
  }

  /** Never goes back, even if the system's clock does. `notBefore` is for a timer that fired a moment early. */
  now(notBefore = 0): number {
    this.#latest = Math.max(this.#latest, notBefore, (this.#pausedAt ?? Date.now()) - this.#origin);
    return this.#latest;
  }

  /** When a deadline in running time will be enforced; null while paused. */
  dueAt(deadline: number | null): number | null {
    return deadline === null || this.paused ? null : Math.max(this.#origin + deadline, this.#graceUntil);
  }

  allowReconnection(): void {
    this.#graceUntil = Date.now() + RECONNECT_MS;
  }

  pause(): void {
    this.#pausedAt ??= Date.now();
  }

  resume(): void {
    this.#origin += Date.now() - (this.#pausedAt ?? Date.now());
    this.#pausedAt = null;
    this.allowReconnection();
  }
}
