// For those who run games: the hall, the commands and the bots. Authors of packs need only `pack.ts`.
export { catalogOf } from "./catalog.ts";
export { type Config, resolveConfig } from "./config.ts";
export type { Pack, Ruleset } from "./engine/content.ts";
export { Duel } from "./engine/duel.ts";
export { Log } from "./engine/log.ts";
export { LAST_ROUND } from "./engine/mode.ts";
export { type Choice, Session } from "./engine/session.ts";
export type { Position, SeatState } from "./engine/state.ts";
export { playTurns } from "./engine/turn.ts";
export { duelGame } from "./game.ts";
export { DuelMatch, type DuelTypes } from "./match.ts";
export { CLASSIC_DECK, openGame, openWith } from "./opening.ts";
export { optionsUnder } from "./options.ts";
export { whyOutdated } from "./pins.ts";
export { randomAction } from "./random-action.ts";
export { CLASSIC, RulesetError, ruleset } from "./ruleset.ts";
