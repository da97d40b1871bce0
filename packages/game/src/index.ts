export type * from "./game.ts";
export * from "./random.ts";
export * from "./rerun.ts";
export * from "./told.ts";
