import { Stopwatch } from "./stopwatch.ts";

export const BEAT_MS = 100;
/** The most of any one delay of the hall's that a clock counts. */
export const HITCH_MS = 250;
/** A probe may have gone down a dead connection. */
const PROBE_AGAIN_MS = 5000;
/** The wall clock is taken to have been set once it is this far from where it should be. */
const STEP_MS = 250;

interface Hooks {
  /** Resolves if a move could be committed now. */
  probe(): Promise<unknown>;
  /** The wall clock was set. */
  stepped(): void;
  beat(): void;
}

const wallOffset = (): number => Date.now() - performance.now();

/**
 * The time in which this node could take a move, which all its matches' clocks follow. It runs on only while probes
 * keep coming back, so a stalled event loop stops it just as a database that is held or down does.
 */
export class Uptime extends Stopwatch {
  #wallOffset = wallOffset();
  #timer: NodeJS.Timeout | undefined;
  #nextProbeAt = 0;

  constructor() {
    super(() => performance.now());
  }

  /** The time since the epoch. It follows a step of the wall clock only as the `stepped` hook is called. */
  wallTime(): number {
    return performance.now() + this.#wallOffset;
  }

  start(hooks: Hooks): void {
    this.#timer = setInterval(() => this.#beat(hooks), BEAT_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  async #beat({ probe, stepped, beat }: Hooks): Promise<void> {
    const offset = wallOffset();
    if (Math.abs(offset - this.#wallOffset) > STEP_MS) {
      this.#wallOffset = offset;
      stepped();
    }
    if (performance.now() < this.#nextProbeAt) return;
    this.#nextProbeAt = performance.now() + PROBE_AGAIN_MS;
    const answered = await probe().then(
      () => true,
      () => false,
    );
    this.#nextProbeAt = 0;
    if (!answered) return;
    this.runFor(HITCH_MS);
    beat();
  }
}
