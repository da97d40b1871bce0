export { type ContentFiles, Library } from "./library.ts";
export { isAccepted } from "./typed.ts";
export * from "./types.ts";
export { type Lines, VerseBank } from "./verse-bank.ts";
export { markLine } from "./verse-typed.ts";
