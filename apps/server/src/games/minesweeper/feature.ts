import type { GameFeature, GameServices } from "../game-feature.ts";

export function minesweeperFeature(_: GameServices): GameFeature<never> {
  return { handlers: {} };
}
