import { Random } from "@taoyuan/game";
import { z } from "zod";
import { fromBase64, MOST_ROWS, Table, toBase64 } from "../learnt/table.ts";

/** How much of a row's past steps still slows it after a round. Its targets change, so the past must fade. */
const MEMORY = 0.998;
/** The share of each round's weights in those that are shipped. An average has less of the steps' noise. */
const FRESHNESS = 0.01;

export const SavedLearner = z.object({ keys: z.string(), weights: z.string(), mean: z.string(), inertia: z.string() });
export type SavedLearner = z.infer<typeof SavedLearner>;

export interface Pace {
  rate: number;
  /** What a new row is slowed by, so that a feature seen once learns little. */
  inertia: number;
  /** How far from 0 a new row's weights may start. Units that start alike would stay alike. */
  scatter?: number;
}

/** A table that learns by Adagrad: each row's steps shrink with the sum of its squared slopes. */
export class Learner {
  readonly table: Table;
  readonly #pace: Pace;
  readonly #mean: Float32Array;
  readonly #inertia = new Float32Array(MOST_ROWS);

  constructor(width: number, pace: Pace) {
    this.table = new Table(width, MOST_ROWS);
    this.#mean = new Float32Array(this.table.weights.length);
    this.#pace = pace;
  }

  /** Goes on from what another has learnt. */
  adopt({ starts, weights }: Table): void {
    for (const key of starts.keys()) this.table.open(key);
    this.table.weights.set(weights);
    this.#mean.set(weights);
  }

  /** Moves each feature's row along `times` the slope. */
  step(keys: readonly number[], slope: Float64Array, times = 1): void {
    const { width, weights, starts } = this.table;
    let square = 0;
    for (let at = 0; at < width; at++) square += (slope[at] as number) ** 2;
    for (const key of keys) {
      const start = starts.get(key) ?? this.#open(key);
      const inertia = (this.#inertia[start / width] as number) + (times * times * square) / width;
      this.#inertia[start / width] = inertia;
      const stride = (times * this.#pace.rate) / Math.sqrt(inertia + this.#pace.inertia);
      for (let at = 0; at < width; at++)
        weights[start + at] = (weights[start + at] as number) + stride * (slope[at] as number);
    }
  }

  #open(key: number): number {
    const { width, weights } = this.table;
    const { scatter } = this.#pace;
    const [start, random] = [this.table.open(key), Random.cheap(key)];
    for (let at = 0; scatter && at < width; at++) weights[start + at] = (scatter * random.between(-1000, 1000)) / 1000;
    return start;
  }

  /** `round` counts from 1. */
  endRound(round: number): void {
    const { starts, width, weights } = this.table;
    const share = Math.max(FRESHNESS, 5 / (round + 4));
    for (let row = 0; row < starts.size; row++) this.#inertia[row] = MEMORY * (this.#inertia[row] as number);
    for (let at = 0; at < starts.size * width; at++)
      this.#mean[at] = (1 - share) * (this.#mean[at] as number) + share * (weights[at] as number);
  }

  averaged(): Table {
    const { starts, width } = this.table;
    const table = new Table(width, starts.size);
    for (const key of starts.keys()) table.open(key);
    table.weights.set(this.#mean.subarray(0, table.weights.length));
    return table;
  }

  save(): SavedLearner {
    const { starts, width, weights } = this.table;
    return {
      keys: toBase64(Int32Array.from(starts.keys())),
      weights: toBase64(weights.subarray(0, starts.size * width)),
      mean: toBase64(this.#mean.subarray(0, starts.size * width)),
      inertia: toBase64(this.#inertia.subarray(0, starts.size)),
    };
  }

  restore({ keys, weights, mean, inertia }: SavedLearner): void {
    for (const key of new Int32Array(fromBase64(keys))) this.table.open(key);
    this.table.weights.set(new Float32Array(fromBase64(weights)));
    this.#mean.set(new Float32Array(fromBase64(mean)));
    this.#inertia.set(new Float32Array(fromBase64(inertia)));
  }
}
