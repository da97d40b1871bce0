export { createQuiz } from "./game.ts";
export * from "./paper.ts";
export type * from "./types.ts";
