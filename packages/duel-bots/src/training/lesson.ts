// One step of learning: the evaluation's slopes, worked out backwards from what it should have said.
import { MOST_SEATS } from "@taoyuan/protocol/duel";
import { CAMP_BIAS, CAMP_WIDTH, type Evaluation, SEAT_WIDTH, shareOf, type TableName } from "../learnt/evaluation.ts";
import type { Layout } from "../learnt/layout.ts";
import type { Learner } from "./learner.ts";

export interface Judged extends Layout {
  /** What each camp's chance turned out to be. */
  chances: number[];
}

const campSlope = new Float64Array(CAMP_WIDTH);
const sumSlopes = Array.from({ length: MOST_SEATS }, () => new Float64Array(CAMP_BIAS));
const seatSlope = new Float64Array(SEAT_WIDTH);

/** Lowers the cross-entropy. */
export function learnFrom(
  evaluation: Evaluation,
  { seats, camps, score }: Record<TableName, Learner>,
  judged: Judged,
): void {
  const said = evaluation.chances(judged);
  for (const [camp, chance] of judged.chances.entries()) {
    const miss = chance - (said[camp] as number);
    const [hidden, sums] = [evaluation.camps[camp] as Float64Array, evaluation.sums[camp] as Float64Array];
    score.table.sum([0], campSlope);
    for (let at = 1; at < CAMP_WIDTH; at++) campSlope[at] = hidden[at] === 0 ? 0 : miss * (campSlope[at] as number);
    campSlope[0] = miss;
    score.step([0], hidden, miss);
    camps.step([CAMP_BIAS], campSlope);
    const sumSlope = (sumSlopes[camp] as Float64Array).fill(0);
    for (let at = 0; at < CAMP_BIAS; at++) {
      if (sums[at] === 0) continue;
      sumSlope[at] = camps.table.dot(at, campSlope);
      camps.step([at], campSlope, sums[at]);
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
    seats.step(keys, seatSlope);
  }
}
