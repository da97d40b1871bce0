export * from "./rounds.ts";
export * from "./standings.ts";
export type * from "./types.ts";
export * from "./verdicts.ts";
