import type { GameFeature, GameServices } from "../game-feature.ts";

export function quizFeature(_: GameServices): GameFeature<never> {
  return { handlers: {} };
}
