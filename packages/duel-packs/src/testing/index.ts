import { ruleset } from "@taoyuan/duel";
import { testing } from "@taoyuan/duel/testing";
import { builtInPacks } from "../index.ts";

export * from "@taoyuan/duel/testing";
export const { rules, duel, catalog, scene, parseScene, startTable } = testing(ruleset(builtInPacks));
export { digest } from "../pinned/testing/digest.ts";
export const EVERY_PACK = [...rules.packs.keys()];
