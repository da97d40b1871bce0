export * from "./gates.ts";
export * from "./hooks.ts";
export * from "./session.ts";
export * from "./use-match.ts";
export * from "./use-refresh.ts";
