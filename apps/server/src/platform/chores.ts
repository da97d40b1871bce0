import type { Log } from "./log.ts";

/** Work that repeats or runs in the background. A failure is logged, and stopping waits for what is under way. */
export class Chores {
  readonly #log: Log;
  readonly #timers = new Set<NodeJS.Timeout>();
  readonly #running = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  /** Long work heeds it, so that the hall can close at once. */
  readonly signal = this.#stopping.signal;

  constructor(log: Log) {
    this.#log = log;
  }

  /** The wait starts when the last run ends, so runs never overlap. */
  every(ms: number, name: string, work: () => unknown): void {
    if (this.signal.aborted) return;
    const timer = setTimeout(async () => {
      this.#timers.delete(timer);
      await this.run(name, work);
      this.every(ms, name, work);
    }, ms);
    this.#timers.add(timer);
  }

  /** Never rejects. */
  run(name: string, work: () => unknown): Promise<void> {
    if (this.signal.aborted) return Promise.resolve();
    const attempt = async (): Promise<void> => void (await work());
    const running = attempt()
      .catch((err) => this.#log[this.signal.aborted ? "info" : "error"]({ err, chore: name }, "a chore failed"))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    for (const timer of this.#timers) clearTimeout(timer);
    await Promise.all(this.#running);
  }
}
