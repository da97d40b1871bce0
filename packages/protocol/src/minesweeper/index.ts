export * from "./board.ts";
export type * from "./events.ts";
export * from "./schemas.ts";
export * from "./view.ts";
