export { type ContentFiles, Library } from "./library.ts";
export { isAccepted } from "./typed.ts";
export * from "./types.ts";
