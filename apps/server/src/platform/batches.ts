// A query of the embedded database holds its one connection and the event loop, so long work goes in short turns.
import { setTimeout as sleep } from "node:timers/promises";

const BATCH_MS = 15;
const LONGEST_BATCH_MS = 50;
/** A turn that waits for something else, such as a row lock, keeps the others back no longer than this. */
const PATIENCE_MS = 200;

let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * Runs one short piece of long work. All long work of the process shares one queue, and each turn is followed by a rest
 * as long as itself, so ten chores at once hold a move no longer than one. Don't call it inside a transaction.
 */
export function inTurn<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  const begun = lastTurn.then(() => performance.now());
  const result = begun.then(work);
  lastTurn = begun.then(async (at) => {
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS);
      void Promise.allSettled([result])
        .then(resolve)
        .then(() => clearTimeout(timer));
    });
    await sleep(Math.min(performance.now() - at, PATIENCE_MS));
  });
  return result;
}

export interface BatchOptions {
  first?: number;
  most?: number;
  /** Ends the work between two batches, with a rejection. */
  signal?: AbortSignal;
}

/** Finds the number of rows that make a short turn. */
export class Batches {
  #size: number;
  #aimMs = BATCH_MS;
  #isWarm = false;
  readonly #most: number;
  readonly #signal: AbortSignal | undefined;

  constructor({ first = 20, most = 2000, signal }: BatchOptions = {}) {
    this.#size = Math.min(first, most);
    this.#most = most;
    this.#signal = signal;
  }

  next<Value>(step: (size: number) => Promise<Value>): Promise<Value> {
    return inTurn(async () => {
      this.#signal?.throwIfAborted();
      const began = performance.now();
      const value = await step(this.#size);
      const took = performance.now() - began;
      // What a single row takes may be the cost of any batch, and then going row by row would take for ever.
      if (this.#size === 1 && this.#isWarm) this.#aimMs = Math.min(Math.max(BATCH_MS, 2 * took), LONGEST_BATCH_MS);
      this.#isWarm = true;
      const fitting = Math.round((this.#size * this.#aimMs) / took);
      this.#size = Math.max(1, Math.min(fitting, 2 * this.#size, this.#most));
      return value;
    });
  }
}

/** Reads rows a batch at a time. `read` gives up to `size` of those that follow `last`. */
export async function* readInBatches<Row>(
  read: (size: number, last: Row | undefined) => Promise<Row[]>,
  options?: BatchOptions,
): AsyncGenerator<Row[]> {
  const batches = new Batches(options);
  for (let last: Row | undefined; ; ) {
    const { rows, size } = await batches.next(async (size) => ({ rows: await read(size, last), size }));
    if (rows.length) yield rows;
    if (rows.length < size) return;
    last = rows.at(-1);
  }
}

/** Repeats `step`, which deals with up to `size` rows and says how many, until it finds none. Returns their sum. */
export async function inBatches(step: (size: number) => Promise<number>, options?: BatchOptions): Promise<number> {
  const batches = new Batches(options);
  let total = 0;
  for (let count = await batches.next(step); count; count = await batches.next(step)) total += count;
  return total;
}
