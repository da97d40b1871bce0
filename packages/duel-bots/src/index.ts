export { duelBots } from "./bots.ts";
export { playOn } from "./search.ts";
export { configFor, type Observer, playGame, type Simulation, simulate, type Tally } from "./simulate.ts";
export { brokenHeroes } from "./strength.ts";
