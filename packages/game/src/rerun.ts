import { isDeepStrictEqual } from "node:util";
import { Refusal } from "@taoyuan/protocol";
import type { Game, GameTypes, Input, Match } from "./game.ts";
import { Random } from "./random.ts";
import type { Told } from "./told.ts";

/** Where a rerun parted from what was stored: at which input, counted from 0, and why the rules refused it, if so. */
export interface Divergence {
  input: number;
  refusal: string | null;
}

/** Whether a value would be stored as this one was. The order of keys doesn't count. */
export function isStoredAs(value: unknown, stored: unknown): boolean {
  const text = JSON.stringify(value);
  return text === JSON.stringify(stored) || (text !== undefined && isDeepStrictEqual(JSON.parse(text), stored));
}

/** Runs stored inputs under today's rules, for as long as `agrees` accepts what each of them causes. */
export async function rerun(
  game: Game,
  seed: string,
  inputs: Input[],
  agrees: (told: Told<GameTypes["event"]>[], input: number) => boolean | Promise<boolean>,
): Promise<{ match: Match; divergence: Divergence | null }> {
  const match = game.create(Random.fromSeed(seed));
  for (const [place, input] of inputs.entries()) {
    try {
      if (!(await agrees(match.apply(input), place))) return { match, divergence: { input: place, refusal: null } };
    } catch (error) {
      return { match, divergence: { input: place, refusal: error instanceof Refusal ? error.message : "they fail" } };
    }
  }
  return { match, divergence: null };
}
