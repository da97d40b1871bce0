export { catalog } from "./catalog.ts";
export { type Config, resolveConfig } from "./config.ts";
export { duel } from "./game.ts";
export type { DuelTypes } from "./match.ts";
export { simulate, type Tally } from "./simulate.ts";
