export * from "./gates.ts";
export * from "./greeted-store.ts";
export * from "./hooks.ts";
export * from "./lasting.ts";
export * from "./session.ts";
export * from "./use-changes.ts";
export * from "./use-match.ts";
export * from "./use-refresh.ts";
