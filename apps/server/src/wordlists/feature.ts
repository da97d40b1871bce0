import type { GameFeature, GameServices } from "../games/game-feature.ts";

export function wordlistFeature(_: GameServices): GameFeature<never> {
  return { handlers: {} };
}
