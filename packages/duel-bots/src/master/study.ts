// The search. Every answer is tried in the same guessed games, and drops out once it can hardly be the best.
import type { Choice } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import type { Evaluation } from "../learnt/evaluation.ts";
import { type Tally, tallyOf } from "./gains.ts";
import { beliefsIn, chanceAt, playOutTurn, turnKey } from "./playing-on.ts";
import type { Trials } from "./trials.ts";

/** What setting up a guessed game and judging it costs, counted in decisions. */
const OVERHEAD = 4;
/** How far off a hunch is taken to be, as a standard deviation in the chance of winning. */
const DOUBT = 0.025;
/** The same for the evaluation, whose errors no number of trials evens out. */
const BIAS = 0.012;
/** A few trials that happen to agree prove little, so each pair is taken to have had this gap once. */
const SURPRISE = 0.1;
/** An answer stays while it might be this much better than the leader, within so many standard errors. */
const WORTH_KNOWING = 0.002;
const ERRORS = 2;
const FIRST_CULL = 8;

export interface Depth {
  /** What the judgement at each later turn counts for. A sooner one has less luck in it, and a later less bias. */
  turns: number[];
  /** The share of the hunches and tolls that it heeds. They make up for what a shallow search can't see. */
  heed: number;
}

export const SHALLOW: Depth = { turns: [1 / 2, 1 / 2], heed: 1 };
/** It pays from about 60 guesses on. */
export const DEEP: Depth = { turns: [0, 1 / 3, 1 / 3, 1 / 3], heed: 0.4 };

export interface Contender {
  choice: Choice;
  /** What the rules of thumb expect of it, as a chance of winning give or take a constant. */
  hunch: number;
  /** What it must gain besides, however many trials speak for it. */
  toll: number;
  /** What it led to in each guessed game so far. */
  chances: number[];
  tallies: Tally[];
}

export function contender(choice: Choice, hunch: number, toll = 0): Contender {
  return { choice, hunch, toll, chances: [], tallies: [] };
}

export interface Gap {
  mean: number;
  error: number;
}

/** How much better one has done than the other, in the games that both have played. */
export function measuredGap(one: Contender, other: Contender): Gap {
  const count = Math.min(one.chances.length, other.chances.length);
  if (count === 0) return { mean: 0, error: 1 };
  let [sum, squares] = [0, SURPRISE ** 2];
  for (let at = 0; at < count; at++) {
    const gap = (one.chances[at] as number) - (other.chances[at] as number);
    sum += gap;
    squares += gap ** 2;
  }
  return { mean: sum / count, error: Math.sqrt(squares - sum ** 2 / count) / count };
}

/** The same, drawn towards the hunches by as much as it is unsure. */
function believedGap(one: Contender, other: Contender): Gap {
  const { mean, error } = measuredGap(one, other);
  const trust = DOUBT ** 2 / (DOUBT ** 2 + error ** 2 + BIAS ** 2);
  return {
    mean: trust * mean + (1 - trust) * (one.hunch - other.hunch) - (one.toll - other.toll),
    error: error * trust ** 0.5,
  };
}

export function leaderOf(field: Contender[]): Contender {
  return field.reduce((best, other) => (believedGap(other, best).mean > 0 ? other : best));
}

export class Study {
  readonly #evaluation: Evaluation;
  readonly #trials: Trials;
  readonly #random: Random;
  readonly #depth: Depth;
  /** Decisions played so far. */
  work = 0;

  constructor(evaluation: Evaluation, trials: Trials, random: Random, depth: Depth) {
    this.#depth = depth;
    this.#evaluation = evaluation;
    this.#trials = trials;
    this.#random = random;
  }

  /** Tries each of them in one more guessed game. */
  tryAll(field: Contender[]): void {
    const { seat, shown } = this.#trials;
    const trial = this.#trials.next();
    const luck = this.#random.below(2 ** 32);
    for (const { choice, chances, tallies } of field) {
      this.work += OVERHEAD;
      const tried = trial(choice);
      if (!tried) return;
      const { session, turn } = tried;
      const { duel } = session;
      const [beliefs, dice] = [beliefsIn(duel, shown), Random.cheap(luck)];
      let chance = 0;
      for (const [later, share] of this.#depth.turns.entries()) {
        this.work += playOutTurn(session, later ? turnKey(duel) : turn, beliefs, dice);
        if (!later) tallies.push(tallyOf(duel, seat));
        if (share) chance += share * chanceAt(this.#evaluation, duel, seat);
      }
      chances.push(chance);
    }
  }

  /** The best of them, as far as can be told before it `isOver`. */
  best(contenders: Contender[], isOver: () => boolean): Contender {
    let field = contenders;
    for (let guesses = 1; field.length > 1 && !isOver(); guesses++) {
      this.tryAll(field);
      if (guesses < FIRST_CULL || guesses % 4 !== 0) continue;
      const leader = leaderOf(field);
      field = field.filter((one) => {
        const { mean, error } = believedGap(one, leader);
        return one === leader || mean + ERRORS * error > WORTH_KNOWING;
      });
    }
    return sure(leaderOf(field));
  }
}
