export { twentyfour } from "./game.ts";
export { judge } from "./judge.ts";
export { readHand } from "./parser.ts";
export { solve } from "./solver.ts";
export type { TwentyfourTypes } from "./types.ts";
