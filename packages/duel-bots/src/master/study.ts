// The search. Every answer is tried in the same guessed games, and drops out once it can hardly be the best.
import type { Choice } from "@taoyuan/duel";
import { sure } from "@taoyuan/duel/pack";
import { Random } from "@taoyuan/game";
import { type Tally, tallyOf } from "./gains.ts";
import { beliefsIn, chanceAt, playOutTurn, turnKey } from "./playing-on.ts";
import { type Style, stakeAt } from "./style.ts";
import type { Trials } from "./trials.ts";

/** What setting up a guessed game and judging it costs, counted in decisions. */
const OVERHEAD = 4;
/** In decisions: how long it goes on without a look at its budget. An answer that came late would show that it had a choice. */
const LONGEST_STRETCH = 100;
/**
 * How far off a hunch is taken to be in an even game, as a standard deviation in the chance of winning. Most are much
 * closer, but the few that are far off hold most of what a search can gain.
 */
const DOUBT = 0.1;
/** A game that seems decided still has this share of an even one's stake. */
const LEAST_STAKE = 0.15;
/** A few trials that happen to agree prove little, so each pair is taken to have had this gap once. */
const SURPRISE = 0.1;
/** An answer stays while it might be this much better than the leader, within so many standard errors. */
const WORTH_KNOWING = 0.002;
const ERRORS = 2.5;
const FIRST_CULL = 12;

/** What the judgement at each later turn counts for. A sooner one has less luck in it, and a later less bias. */
export type Depth = readonly number[];

/** It finds better answers than `SHALLOW`, even for the same work. */
export const DEEP: Depth = [0.2, 0.25, 0.25, 0.3];
/** It measures a gap with less error. */
export const SHALLOW: Depth = [0.5, 0.5];

export interface Contender {
  choice: Choice;
  /** What is expected of it in an even game, as a chance of winning give or take a constant. */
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

/** NaN before its first trial. */
export function meanOf({ chances }: Contender): number {
  return chances.reduce((sum, chance) => sum + chance, 0) / chances.length;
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
  const stake = Math.max(LEAST_STAKE, stakeAt(meanOf(other)) || 0);
  const trust = 1 / (1 + (error / (DOUBT * stake)) ** 2);
  const expected = (1 - trust) * (one.hunch - other.hunch) - (one.toll - other.toll);
  return { mean: trust * mean + stake * expected, error: error * trust ** 0.5 };
}

export function leaderOf(field: Contender[]): Contender {
  return field.reduce((best, other) => (believedGap(other, best).mean > 0 ? other : best));
}

export class Study {
  readonly #style: Style;
  readonly #trials: Trials;
  readonly #random: Random;
  readonly #depth: Depth;
  /** Decisions played so far. */
  work = 0;

  constructor(style: Style, trials: Trials, random: Random, depth: Depth) {
    this.#depth = depth;
    this.#style = style;
    this.#trials = trials;
    this.#random = random;
  }

  /** Tries each of them in one more guessed game. At a large table that is long, so it may be cut short if it `isOver`. */
  tryAll(field: Contender[], isOver = (): boolean => false): void {
    const { seat, shown } = this.#trials;
    const trial = this.#trials.next();
    const luck = this.#random.below(2 ** 32);
    /** Answers that lead to the same judgement and the same hand are mostly the same cards in another order. */
    const outcomes = new Map<string, number>();
    let askedAt = this.work;
    for (const { choice, chances, tallies } of field) {
      if (this.work - askedAt > LONGEST_STRETCH) {
        if (isOver()) return;
        askedAt = this.work;
      }
      this.work += OVERHEAD;
      const tried = trial(choice);
      if (!tried) return;
      const { session, turn } = tried;
      const { duel } = session;
      const [beliefs, dice] = [beliefsIn(duel, shown), Random.cheap(luck)];
      const nextJudgement = (from: number): number => {
        this.work += playOutTurn(session, from, beliefs, dice, this.#style.choose);
        return chanceAt(this.#style, duel, seat);
      };
      const first = nextJudgement(turn);
      tallies.push(tallyOf(duel, seat));
      const key = `${first} ${duel.at(seat).hand.toSorted()}`;
      const outcome =
        outcomes.get(key) ??
        this.#depth.reduce((sum, share, later) => sum + share * (later ? nextJudgement(turnKey(duel)) : first), 0);
      outcomes.set(key, outcome);
      chances.push(outcome);
    }
  }

  /** The best of them, as far as can be told before it `isOver`. */
  best(contenders: Contender[], isOver: () => boolean): Contender {
    let field = contenders;
    for (let guesses = 1; field.length > 1 && !isOver(); guesses++) {
      this.tryAll(field, isOver);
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
