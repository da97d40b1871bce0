export { duelBots } from "./bots.ts";
export { hasRealChoice, Reviewer } from "./review.ts";
export { reviewStretch, type Stretch } from "./review-game.ts";
export { playOn } from "./search.ts";
export { configFor, type Observer, playGame, type Simulation, simulate, type Tally } from "./simulate.ts";
export { brokenHeroes } from "./strength.ts";
