import { Stopwatch } from "./stopwatch.ts";
import { HITCH_MS, type Uptime } from "./uptime.ts";

/** After a restart or a pause no clock runs out sooner than this, so that players have time to come back. */
export const RECONNECT_MS = 20_000;

/** Why a clock stands still: the host paused the hall, or a player's moves can't reach this node. */
type Halt = "paused" | "cut off";

/** A match's running time, which leaves out downtime, pauses and the hall's own delays. No wall clock moves it. */
export class MatchClock {
  readonly #uptime: Uptime;
  readonly #watch: Stopwatch;
  readonly #halts = new Set<Halt>();
  #origin: number;
  #graceUntil = 0;

  /** Goes on from running time `at`. */
  constructor(uptime: Uptime, at: number) {
    this.#uptime = uptime;
    this.#watch = new Stopwatch(() => uptime.now(), at);
    this.#origin = Math.round(uptime.wallTime() - at);
  }

  /** The time since the epoch at which the running time was 0, as the match's audience knows it. */
  get origin(): number {
    return this.#origin;
  }

  get paused(): boolean {
    return this.#halts.has("paused");
  }

  now(): number {
    return Math.floor(this.#watch.now());
  }

  /** The running time at which a deadline will be enforced; null while paused. */
  dueAt(deadline: number | null): number | null {
    return deadline === null || this.paused ? null : Math.max(deadline, this.#graceUntil);
  }

  /** A running time as a time since the epoch. */
  toEpoch(at: number | null): number | null {
    return at === null ? null : this.#origin + at;
  }

  /** Whether `origin` is off by more than this, after time was left out or the wall clock was set. */
  hasDrifted(toleranceMs: number): boolean {
    return !this.#halts.size && Math.abs(this.#trueOrigin() - this.#origin) > toleranceMs;
  }

  /** The audience must then be told. */
  realign(): void {
    this.#origin = this.#trueOrigin();
  }

  allowReconnection(): void {
    this.#graceUntil = this.now() + RECONNECT_MS;
  }

  /** Says whether that changed anything. */
  setHalted(why: Halt, halted: boolean): boolean {
    if (halted === this.#halts.has(why)) return false;
    if (halted) this.#halts.add(why);
    else this.#halts.delete(why);
    this.#runFor(Number.POSITIVE_INFINITY);
    if (!halted) this.realign();
    return true;
  }

  /** Counts no more than a hitch of the wait for something that keeps the match from taking moves. */
  async excusing<Value>(wait: Promise<Value>): Promise<Value> {
    this.#runFor(HITCH_MS);
    try {
      return await wait;
    } finally {
      this.#runFor(Number.POSITIVE_INFINITY);
    }
  }

  #runFor(ms: number): void {
    this.#watch.runFor(this.#halts.size ? 0 : ms);
  }

  #trueOrigin(): number {
    return Math.round(this.#uptime.wallTime() - this.#watch.now());
  }
}
