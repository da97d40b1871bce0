import type { Choice } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Budget, Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type Gain, PASS, type Prompt, SWAP } from "@taoyuan/protocol/duel";
import { shippedEvaluation } from "../learnt/shipped.ts";
import type { Memory } from "../memory.ts";
import { choiceOf, type Move } from "../normal.ts";
import { isPick } from "../picks.ts";
import { strengthOf } from "../strength.ts";
import { alternativesAt } from "./alternatives.ts";
import { gainOver } from "./gains.ts";
import { type Contender, contender, DEEP, type Depth, leaderOf, measuredGap, SHALLOW, Study } from "./study.ts";
import { trialsInPlay, trialsOfPicks } from "./trials.ts";

/** In decisions played: all that it does with no budget, and the most that it does with one. */
const FIXED_WORK = 2000;
const MOST_WORK = 15_000;
const MOST_CONTENDERS = 10;
/** In the chance of winning: the lead of the usual answer, and of each card's worth that it gains, up to so many. */
const [HEAD_START, A_CARD, MOST_CARDS] = [0.005, 0.005, 5];
/**
 * A card can be played next turn too, so a short search sees little harm in putting it off, and would do so for ever.
 * Passing therefore pays a toll for each card's worth that it forgoes: in the play phase, and elsewhere.
 */
const [STALLING, YIELDING, MOST_TOLL] = [0.022, 0.007, 0.035];

export interface Question {
  /** The likeliest to be best comes first. */
  contenders: Contender[];
  /** Null where no guessed game can reach the prompt. It is costly, so it is made only when needed. */
  study(): Study | null;
}

/** Deep needs time, and is known to pay only between two heroes: the evaluation has seen few games of other kinds. */
export function depthFor({ rules, view }: Memory, budget: Budget | undefined): Depth {
  return budget && view.seats.length === 2 && !rules.modes.get(sure(view.mode))?.reserves ? DEEP : SHALLOW;
}

/** Null for a question that comes before there is a table to read, and isn't a pick. */
export function questionAt(
  memory: Memory,
  seat: Seat,
  prompt: Prompt,
  random: Random,
  depth = SHALLOW,
): Question | null {
  const evaluation = shippedEvaluation();
  const { seats } = memory.view;
  if (isPick(prompt)) {
    if (prompt.options.some(({ choice }) => choice === SWAP)) return null;
    const all = prompt.options.map(({ id, hero }) => contender({ option: id }, strengthOf(hero, seats.length) / 100));
    return {
      contenders: likeliest(all),
      study: () => new Study(evaluation, trialsOfPicks(memory, seat, prompt, random), random, depth),
    };
  }
  if (prompt.kind === "kingdom" || seats.some(({ hero }) => hero === null)) return null;
  const mind = memory.mind(seat, random);
  const moves = alternativesAt(mind, prompt);
  const usual = sure(moves[0]);
  function weigh(move: Move): Contender {
    if (move === usual) return contender(choiceOf(move), 0);
    const forgone = Math.min(MOST_CARDS, Math.max(0, usual.value - move.value));
    const toll = move.option.id === PASS ? forgone * (prompt.kind === "play" ? STALLING : YIELDING) : 0;
    const { heed } = depth;
    return contender(choiceOf(move), -heed * (HEAD_START + A_CARD * forgone), heed * Math.min(MOST_TOLL, toll));
  }
  return {
    contenders: likeliest(moves.map(weigh)),
    study() {
      const trials = trialsInPlay(memory, seat, prompt, random);
      return trials && new Study(evaluation, trials, random, depth);
    },
  };
}

/** Passing always stays among them. */
function likeliest(all: Contender[]): Contender[] {
  return all
    .toSorted((one, other) => other.hunch - one.hunch)
    .filter(({ choice }, place) => place < MOST_CONTENDERS || choice.option === PASS);
}

/** The best answer, and what it gains: over passing, or else over the next best. */
export function masterChoice({ contenders, study: open }: Question, budget?: Budget): Choice & { gain?: Gain } {
  const study = contenders.length > 1 && !budget?.spent() ? open() : null;
  if (!study) return sure(contenders[0]).choice;
  const best = study.best(contenders, () =>
    budget ? study.work >= MOST_WORK || budget.spent() : study.work >= FIXED_WORK,
  );
  if (best.chances.length === 0) return best.choice;
  const others = contenders.filter((one) => one !== best);
  const rival = others.find(({ choice }) => choice.option === PASS) ?? leaderOf(others);
  return { ...best.choice, gain: gainOver(best.tallies, rival.tallies, measuredGap(best, rival).mean) };
}
