// One step of learning for each network: its slopes, worked out backwards from what it should have said.
import { MOST_SEATS } from "@taoyuan/protocol/duel";
import { CAMP_BIAS, CAMP_WIDTH, type Evaluation, type Layout, SEAT_WIDTH, shareOf } from "../learnt/evaluation.ts";
import { type Dilemma, type Policy, STATE_WIDTH } from "../learnt/policy.ts";
import type { Learner } from "./learner.ts";

export interface Judged extends Layout {
  /** What each camp's chance turned out to be. */
  chances: number[];
}

export interface Tried extends Dilemma {
  /** What each move led to. */
  chances: number[];
}

const campSlope = new Float64Array(CAMP_WIDTH);
const sumSlopes = Array.from({ length: MOST_SEATS }, () => new Float64Array(CAMP_BIAS));
const seatSlope = new Float64Array(SEAT_WIDTH);

/** Lowers the cross-entropy. */
export function learnEvaluation(
  evaluation: Evaluation,
  { seats, camps, score }: Record<"seats" | "camps" | "score", Learner>,
  judged: Judged,
): void {
  const said = evaluation.chances(judged);
  for (const [camp, chance] of judged.chances.entries()) {
    const miss = chance - (said[camp] as number);
    const [hidden, sums] = [evaluation.camps[camp] as Float64Array, evaluation.sums[camp] as Float64Array];
    score.table.sum([0], campSlope);
    for (let at = 1; at < CAMP_WIDTH; at++) campSlope[at] = hidden[at] === 0 ? 0 : miss * (campSlope[at] as number);
    campSlope[0] = miss;
    score.step(0, hidden, miss);
    camps.step(CAMP_BIAS, campSlope);
    const sumSlope = (sumSlopes[camp] as Float64Array).fill(0);
    for (let at = 0; at < CAMP_BIAS; at++) {
      if (sums[at] === 0) continue;
      sumSlope[at] = camps.table.dot(at, campSlope);
      camps.step(at, campSlope, sums[at]);
    }
  }
  const share = shareOf(judged.seats.length);
  for (const [seat, keys] of judged.seats.entries()) {
    const read = evaluation.seats[seat] as Float64Array;
    seatSlope.fill(0);
    for (let camp = 0; camp < said.length; camp++) {
      const [sumSlope, from] = [sumSlopes[camp] as Float64Array, judged.camps[seat] === camp ? 0 : SEAT_WIDTH];
      for (let at = 0; at < SEAT_WIDTH; at++)
        if (read[at] !== 0) seatSlope[at] = (seatSlope[at] as number) + share * (sumSlope[from + at] as number);
    }
    for (const key of keys) seats.step(key, seatSlope);
  }
}

const stateSlope = new Float64Array(STATE_WIDTH);

/**
 * Sets each move against the policy's favourite, in a logistic regression where a case weighs as much as was at stake.
 * So a move comes out ahead just when it gains on average. Gives what the favourite gained over the usual move.
 */
export function learnPolicy(
  policy: Policy,
  { states, moves }: Record<"states" | "moves", Learner>,
  tried: Tried,
): number {
  const scores = policy.scores(tried);
  const favourite = scores.indexOf(Math.max(...scores));
  // Moves share features, and what they share must not move at all.
  const slopes = new Map<number, number>();
  function add(move: number, slope: number): void {
    for (const key of tried.moves[move] as number[]) slopes.set(key, (slopes.get(key) ?? 0) + slope);
  }
  for (const [move, score] of scores.entries()) {
    const gain = (tried.chances[move] as number) - (tried.chances[favourite] as number);
    if (gain === 0) continue;
    const said = 1 / (1 + Math.exp((scores[favourite] as number) - score));
    const slope = Math.abs(gain) * (Number(gain > 0) - said);
    add(move, slope);
    add(favourite, -slope);
  }
  stateSlope.fill(0);
  for (const [key, slope] of slopes) {
    if (Math.abs(slope) < 1e-6) continue;
    moves.table.add(key, slope, stateSlope);
    moves.step(key, policy.state, slope);
  }
  for (let at = 0; at < STATE_WIDTH; at++) if (at === 0 || policy.state[at] === 0) stateSlope[at] = 0;
  for (const key of tried.state) states.step(key, stateSlope);
  return (tried.chances[favourite] as number) - (tried.chances[0] as number);
}
