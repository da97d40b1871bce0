// Judging a person's answers after the game, from their own events alone.
import type { Choice, Ruleset } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import type { Action, Bounds, Event, Judgement, Prompt } from "@taoyuan/protocol/duel";
import { byHabits } from "./learnt/habits.ts";
import { gainOver } from "./master/gains.ts";
import { questionAt } from "./master/master.ts";
import { type Contender, contender, meanOf, measuredGap, SHALLOW, type Study } from "./master/study.ts";
import { Memory } from "./memory.ts";
import { promptsWithin } from "./own-prompts.ts";

/** In decisions played: to find the best answer, to measure it, and to measure a gap that may be a mistake. */
const WORK = { finding: 2000, measuring: 600, accusing: 4000 };
/** The least loss for each verdict, after twice its error has been taken off. */
const VERDICTS = [
  ["blunder", 0.15],
  ["mistake", 0.07],
  ["inaccuracy", 0.03],
] as const;
/** Trials enough to tell how much they vary. */
const LEAST_TRIALS = 16;

export function verdictOn(loss: number, error: number): Judgement["verdict"] {
  return VERDICTS.find(([, least]) => loss - 2 * error >= least)?.[0] ?? "good";
}

export function hasRealChoice({ options }: Prompt): boolean {
  const isOpen = (bounds: (Bounds<unknown> & { ordered?: true }) | undefined): boolean =>
    bounds !== undefined && (bounds.min < bounds.from.length || (bounds.ordered === true && bounds.from.length > 1));
  return options.length > 1 || options.some(({ cards, targets }) => isOpen(cards) || isOpen(targets));
}

/** Its work is fixed and its luck comes from the prompt's id, so the same events always get the same judgement. */
export class Reviewer {
  readonly #memory: Memory;

  readonly #effort: number;

  /** `effort` is the share of the usual work to do. */
  constructor(rules: Ruleset, person: Seat, effort = 1) {
    this.#effort = effort;
    this.#memory = new Memory(rules, person, byHabits);
  }

  see(event: Event): void {
    this.#memory.see(event);
  }

  /** For the prompt that is open after the events seen. `lastChance` stands in where it can't be searched. */
  judge(prompt: Prompt, played: Action, lastChance = 0.5): Judgement {
    const memory = this.#memory;
    const prompts = promptsWithin(prompt, sure(memory.view.seat));
    const { seat, own, ids } = sure(prompts.find(({ ids }) => [...ids.values()].includes(played.option)));
    const question = questionAt(memory, seat, own, Random.fromText(`review ${prompt.id}`), SHALLOW);
    const study = question?.study();
    const unjudged = { played, best: played, loss: 0, error: 0, verdict: "good" } as const;
    if (!question || !study) return { ...unjudged, chance: lastChance, searched: false };

    const { cards, targets } = played;
    const mine = { option: sure([...ids].find(([, id]) => id === played.option))[0], cards, targets };
    const isMine = ({ choice }: Contender): boolean => keyOf(choice, own) === keyOf(mine, own);
    const { contenders } = question;
    const field = contenders.some(isMine) ? contenders : [...contenders, contender(mine, sure(contenders[0]).hunch)];
    const found = study.best(field, () => study.work >= this.#effort * WORK.finding);

    // Whichever answer won that search did so partly by luck, so the gap is measured in fresh games.
    const [actual, better] = [contender(mine, 0), contender(found.choice, 0)];
    measure(study, actual, isMine(found) ? null : better, this.#effort);
    if (actual.chances.length === 0) return { ...unjudged, chance: lastChance, searched: false };
    const { mean: loss, error } = measuredGap(better, actual);
    if (loss <= 2 * error) return { ...unjudged, chance: meanOf(actual), searched: true };
    return {
      played,
      best: { ...better.choice, prompt: prompt.id, option: sure(ids.get(better.choice.option)) },
      chance: meanOf(better),
      loss,
      error,
      verdict: verdictOn(loss, error),
      gain: gainOver(better.tallies, actual.tallies, loss),
      searched: true,
    };
  }
}

function measure(study: Study, actual: Contender, better: Contender | null, effort: number): void {
  const from = study.work;
  const field = better ? [actual, better] : [actual];
  function isSettled(): boolean {
    const work = (study.work - from) / effort;
    if (study.work - from >= WORK.accusing) return true;
    if (work < WORK.measuring || actual.chances.length < LEAST_TRIALS) return false;
    if (!better || work >= WORK.accusing) return true;
    const { mean, error } = measuredGap(better, actual);
    return verdictOn(mean + 4 * error, error) === verdictOn(mean, error);
  }
  while (!isSettled()) study.tryAll(field);
}

/** The same for two answers that differ only in an order that doesn't count. */
function keyOf({ option, cards = [], targets = [] }: Choice, { options }: Prompt): string {
  const isOrdered = options.find(({ id }) => id === option)?.cards?.ordered;
  return [option, isOrdered ? cards : cards.toSorted(), targets].join(";");
}
