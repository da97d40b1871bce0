import { isDeepStrictEqual } from "node:util";
import { type Game, type Match, Random } from "@taoyuan/game";
import type { Row } from "./journal.ts";

/** Runs a journal's inputs again. Null if today's rules give other events, or refuse what they once accepted. */
export function replay(game: Game, seed: string, rows: Row[]): Match | null {
  const rules = game.create(Random.fromSeed(seed));
  try {
    for (const { input, told } of rows) {
      if (input.type === "abort") return null;
      const again = JSON.stringify(rules.apply(input));
      // The slow comparison forgives a change in the order of keys.
      if (again !== JSON.stringify(told) && !isDeepStrictEqual(JSON.parse(again), told)) return null;
    }
    return rules.result() ? null : rules;
  } catch {
    return null;
  }
}
