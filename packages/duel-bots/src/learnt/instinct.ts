// What an answer is worth at a glance, between two heroes, as a correction of the rules of thumb. One layer reads the
// scene, and each feature of an answer has its own way of weighing what was read.
import { rectify, type Table } from "./table.ts";

export const SCENE_WIDTH = 32;
/** In the chance of winning. It keeps the weights near 1. */
export const UNIT = 0.05;

export type InstinctTableName = "scenes" | "moves";

export class Instinct {
  readonly #scenes: Table;
  readonly #moves: Table;
  /** The scene last read. Its first number is always 1. */
  readonly scene: Float64Array;

  constructor({ scenes, moves }: Record<InstinctTableName, Table>) {
    this.#scenes = scenes;
    this.#moves = moves;
    this.scene = new Float64Array(scenes.width);
  }

  read(keys: readonly number[]): void {
    this.#scenes.sum(keys, this.scene);
    rectify(this.scene);
    this.scene[0] = 1;
  }

  /** In the scene last read, as a chance of winning an even game, give or take a constant. */
  rate(keys: readonly number[]): number {
    let sum = 0;
    for (const key of keys) sum += this.#moves.dot(key, this.scene);
    return UNIT * sum;
  }
}
