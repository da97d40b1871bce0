import { Random } from "@taoyuan/game";
import { type Field, nextRound, type Pairing } from "@taoyuan/tournaments";

export type DrawTask = { field: Field; seed: string };

export default function draw({ field, seed }: DrawTask): Pairing[] {
  return nextRound(field, Random.fromSeed(seed));
}
