export * from "./catalog.ts";
export * from "./events.ts";
export * from "./options.ts";
export * from "./prompts.ts";
export * from "./reduce.ts";
export * from "./review.ts";
export * from "./terms.ts";
export * from "./view.ts";
