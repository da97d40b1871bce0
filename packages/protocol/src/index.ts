export * from "./basics.ts";
export * from "./errors.ts";
export * from "./text.ts";
