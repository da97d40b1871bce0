import type { Choice } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import type { Budget, Random } from "@taoyuan/game";
import type { Seat } from "@taoyuan/protocol";
import { type Gain, PASS, type Prompt, SWAP } from "@taoyuan/protocol/duel";
import type { Memory } from "../memory.ts";
import { choiceOf } from "../normal.ts";
import { isPick } from "../picks.ts";
import { strengthOf } from "../strength.ts";
import { alternativesAt } from "./alternatives.ts";
import { gainOver } from "./gains.ts";
import { glanceAt, hunchesByThumb, tollOn } from "./hunches.ts";
import { duellingStyle, generalStyle } from "./shipped.ts";
import { type Contender, contender, DEEP, leaderOf, measuredGap, Study } from "./study.ts";
import { trialsInPlay, trialsOfPicks } from "./trials.ts";

/** In decisions played: all that it does with no budget, and the most that it does with one. */
const FIXED_WORK = 2000;
export const MOST_WORK = 15_000;
const MOST_CONTENDERS = 10;

export interface Question {
  /** The likeliest to be best comes first. */
  contenders: Contender[];
  /** Null where no guessed game can reach the prompt. It is costly, so it is made only when needed. */
  study(): Study | null;
}

function isBetweenTwo({ rules, view }: Memory): boolean {
  return view.seats.length === 2 && !rules.modes.get(sure(view.mode))?.reserves;
}

/** Null for a question that comes before there is a table to read, and isn't a pick. */
export function questionAt(memory: Memory, seat: Seat, prompt: Prompt, random: Random, depth = DEEP): Question | null {
  const duelling = isBetweenTwo(memory) ? duellingStyle() : null;
  const style = duelling ?? generalStyle();
  const { seats } = memory.view;
  if (isPick(prompt)) {
    if (prompt.options.some(({ choice }) => choice === SWAP)) return null;
    const all = prompt.options.map(({ id, hero }) => contender({ option: id }, strengthOf(hero, seats.length) / 100));
    return {
      contenders: likeliest(all),
      study: () => new Study(style, trialsOfPicks(memory, seat, prompt, random), random, depth),
    };
  }
  if (prompt.kind === "kingdom" || seats.some(({ hero }) => hero === null)) return null;
  const mind = memory.mind(seat, random);
  const moves = alternativesAt(mind, prompt);
  const hunches = duelling ? glanceAt(duelling.instinct, mind, prompt, moves).hunches : hunchesByThumb(prompt, moves);
  const all = moves.map((move, place) =>
    contender(choiceOf(move), sure(hunches[place]), duelling ? 0 : tollOn(move, sure(moves[0]))),
  );
  return {
    contenders: likeliest(all),
    study() {
      const trials = trialsInPlay(memory, seat, prompt, random);
      return trials && new Study(style, trials, random, depth);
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
