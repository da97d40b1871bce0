// One step of the instinct's learning, from two answers that were tried with the same luck.
import { type Instinct, type InstinctTableName, SCENE_WIDTH, UNIT } from "../learnt/instinct.ts";
import type { Learner } from "./learner.ts";

export interface Comparison {
  scene: number[];
  /** The features of the two answers. */
  tried: number[];
  taken: number[];
  /** What the rules of thumb expect of the one tried over the one taken, in an even game. */
  expected: number;
  stake: number;
  /** What it did gain, in the chance of winning. */
  gain: number;
}

const slope = new Float64Array(SCENE_WIDTH);

/** Lowers the squared miss. */
export function correct(
  instinct: Instinct,
  { scenes, moves }: Record<InstinctTableName, Learner>,
  { scene, tried, taken, expected, stake, gain }: Comparison,
): void {
  instinct.read(scene);
  const read = instinct.scene;
  const miss = (gain - stake * (expected + instinct.rate(tried) - instinct.rate(taken))) / UNIT;
  slope.fill(0);
  function moveApart(keys: number[], others: number[], times: number): void {
    const own = keys.filter((key) => !others.includes(key));
    for (const key of own) moves.table.add(key, times, slope);
    moves.step(own, read, times);
  }
  moveApart(tried, taken, miss);
  moveApart(taken, tried, -miss);
  for (let at = 0; at < SCENE_WIDTH; at++) if (at === 0 || read[at] === 0) slope[at] = 0;
  scenes.step(scene, slope);
}
