import type { Choice } from "@taoyuan/duel";
import { type Mind, type Plan, sure } from "@taoyuan/duel/pack";
import { type Option, PASS, type Prompt } from "@taoyuan/protocol/duel";
import { orderOf, WEIGHS } from "./weigh.ts";

/** An option, with the best way that the rules of thumb find to take it. */
export interface Move extends Plan {
  option: Option;
}

export const PASSING: Choice = { option: PASS };

/** Far more than any real turn has. It ends one in which a hint would go round in circles. */
const MOST_ACTIONS = 80;

export function hasActedEnough({ beliefs }: Mind, { kind }: Prompt): boolean {
  return kind === "play" && beliefs.actions >= MOST_ACTIONS;
}

export function choiceOf({ option, cards, targets }: Move): Choice {
  return { option: option.id, cards, targets };
}

/** Every option but passing that a bot would consider, worth taking or not. */
export function movesAt(mind: Mind, prompt: Prompt): Move[] {
  const { kind, about = {}, options } = prompt;
  if (kind === "hero" || kind === "draft" || kind === "lineup") throw new Error("heroes are picked, not weighed");
  if (hasActedEnough(mind, prompt)) return [];
  const moves: Move[] = [];
  for (const option of options) {
    const plan = option.id === PASS ? null : WEIGHS[kind](mind, option, about);
    if (!plan) continue;
    let { value } = plan;
    for (const { skill } of mind.me.powers) value += skill.bot?.bonus?.(mind, option, plan.cards ?? [], about) ?? 0;
    moves.push({ option, value, cards: plan.cards, targets: plan.targets });
  }
  return moves;
}

/** The best move that beats passing. In the play phase, the first in order of those that do. */
export function bestOf(mind: Mind, { kind, options }: Prompt, moves: Move[]): Choice {
  const mayPass = options.at(-1)?.id === PASS;
  let best: Move | undefined;
  let bestRank = -Infinity;
  for (const move of moves) {
    if (mayPass && move.value <= 0) continue;
    const rank = move.value + (kind === "play" ? 1000 * orderOf(mind, move.option) : 0);
    if (rank > bestRank) [best, bestRank] = [move, rank];
  }
  return best || !mayPass ? choiceOf(sure(best)) : PASSING;
}

export function normalChoice(mind: Mind, prompt: Prompt): Choice {
  return bestOf(mind, prompt, movesAt(mind, prompt));
}
