import { ruleset } from "../packages/duel/src/index.ts";
import type { Observer } from "../packages/duel-bots/src/index.ts";
import { builtInPacks } from "../packages/duel-packs/src/index.ts";

export const rules = ruleset(builtInPacks);
export const packs = [...rules.packs.keys()];

/** A share in percent, with the half-width of its 95% interval. */
export function percent(count: number, total: number): string {
  const share = count / total;
  return `${(100 * share).toFixed(1)}% ±${(196 * Math.sqrt((share * (1 - share)) / total)).toFixed(1)}`;
}

/** An offer is in random order, so taking its first hero gives everyone a random one. */
export const BLIND_PICKS: Observer = {
  overrule: ({ id, kind }) => (kind === "hero" ? { prompt: id, option: "0" } : undefined),
};
