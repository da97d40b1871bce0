import { catalogOf, duelGame } from "../index.ts";
import { parseScene, scene } from "../scenes/scene.ts";
import { startTable } from "./table.ts";

export { DECK } from "../cards/deck.ts";
export * from "../scenes/faces.ts";
export { heroesChosen, heroesOffered, openingHands, TABLES } from "./table.ts";

export const hps = (...actors) => actors.map(({ hp }) => hp);

/** The ways to set up a game in a test, under one ruleset. */
export const testing = (rules) => ({
  rules,
  duel: duelGame(rules),
  catalog: catalogOf(rules),
  scene: (...args) => scene(rules, ...args),
  parseScene: (args) => parseScene(rules, args),
  startTable: (...args) => startTable(rules, ...args),
});
