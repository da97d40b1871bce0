export { minesweeper } from "./game.ts";
export { generate } from "./generate.ts";
export type { Config, MinesweeperTypes } from "./types.ts";
