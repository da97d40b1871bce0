// What makes a board a puzzle.

import { type Config, openGame, type Position, type Ruleset, randomAction } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import { PASS } from "@taoyuan/protocol/duel";
import { LEARNER } from "../board.ts";
import { Practice } from "./practice.ts";
import type { Answer, Solver } from "./solver.ts";

export const TRIES = 300;
export const SELDOM = 0.15;
/** The bot has whims, so it must miss the win this often. */
const BOT_TRIES = 3;

export interface Opening {
  answers: Answer[];
  position: Position;
}

/** Every way to the first play prompt, since a god first chooses a kingdom. Null if anything else comes before it. */
export function openingsOf(rules: Ruleset, config: Config, answers: Answer[] = []): Opening[] | null {
  const session = openGame(rules, config, Random.fromText("opening").fork());
  for (const [seat, choice] of answers) session.answer(seat, choice);
  const seat = sure(session.waiting[0]);
  const { kind, options } = sure(session.prompt(seat));
  if (kind === "play") {
    const position = session.duel.position();
    const isByChance = position.seats.some(({ forms, piles }) => forms.length + Object.keys(piles).length > 0);
    return isByChance ? null : [{ answers, position }];
  }
  if (kind !== "kingdom") return null;
  const ways = options.map(({ id }) => openingsOf(rules, config, [...answers, [seat, { option: id }]]));
  return ways.every((way) => way !== null) ? ways.flat() : null;
}

export function hasSureWin(rules: Ruleset, config: Config, solver: Solver): boolean {
  return openingsOf(rules, config)?.every(({ position }) => solver.solve(position)) ?? false;
}

/** Whether the `normal` bot, in the learner's seat and seeing both hands, fails to win in time. */
export function isMissedByBot(rules: Ruleset, config: Config, tries = BOT_TRIES): boolean {
  return Array.from({ length: tries }).every((_, seed) => {
    const table = new Practice(rules, config, seed);
    const isInTime = (): boolean => table.state.turn === LEARNER && (table.state.phase ?? "play") === "play";
    while (table.nextPrompt() && isInTime()) table.botActs(LEARNER);
    return !table.isSolved();
  });
}

/** `undeserved` is a win after a mistake: the bot, or luck, let it through. */
type Try = "lost" | "won" | "undeserved";

/** Uses cards at random against the bot, and doesn't end the turn while one can be used. */
export function tryAtRandom(rules: Ruleset, config: Config, solver: Solver, seed: number): Try {
  const table = new Practice(rules, config, seed);
  const random = Random.fromText(String(seed));
  const passed: Position[] = [];
  for (let prompt = table.nextPrompt(); prompt; prompt = table.nextPrompt()) {
    const playing = prompt.kind === "play";
    const options = prompt.options.filter(({ id }) => !playing || id !== PASS);
    if (options.length === 0 || table.state.turn !== LEARNER) break;
    if (playing) passed.push(table.state.position());
    table.act(LEARNER, randomAction({ ...prompt, options }, random));
  }
  if (!table.isSolved()) return "lost";
  return passed.every((position) => solver.solve(position)) ? "won" : "undeserved";
}
