export * from "./board.ts";
export * from "./puzzles.ts";
export * from "./script.ts";
export * from "./tutorial.ts";
