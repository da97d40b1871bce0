import { type Config, DuelMatch, optionsUnder, type Ruleset, resolveConfig } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { eventsFor, Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Event, Pickable } from "@taoyuan/protocol/duel";
import { type Board, LEARNER, optionsFor, RIVAL_LEVEL } from "../board.ts";

/** Both sides' answers, and a seed under which the random picks fall as they assume. */
export interface Solution {
  seed: number;
  answers: [seat: Seat, option: string, cards?: Pickable[], targets?: Seat[]][];
}

export function configOf(rules: Ruleset, board: Board): Config {
  const cards = rules.cards.flatMap((card) => card ?? []);
  return resolveConfig(rules, optionsUnder(rules).parse(optionsFor(board, cards)));
}

/** What the learner sees: first the board, then all that comes of each of their plays. */
export function playSolution(rules: Ruleset, config: Config, { seed, answers }: Solution): Event[][] {
  const match = new DuelMatch(rules, Random.fromText(String(seed)));
  const steps = [eventsFor(match.apply({ type: "start", at: 0, config, bots: [null, RIVAL_LEVEL] }), LEARNER)];
  for (const [seat, option, cards, targets] of answers) {
    const { id, kind } = sure(match.prompt(seat));
    if (kind === "play") steps.push([]);
    const told = match.apply({ type: "act", at: 0, seat, action: { prompt: id, option, cards, targets } });
    sure(steps.at(-1)).push(...eventsFor(told, LEARNER));
  }
  if (!match.result()?.winners.includes(LEARNER)) throw new Error("the solution doesn't win");
  return steps;
}
