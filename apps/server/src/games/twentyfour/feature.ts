import type { GameFeature, GameServices } from "../game-feature.ts";

export function twentyfourFeature(_: GameServices): GameFeature<never> {
  return { handlers: {} };
}
