// Each camp's chance of winning. A small network reads each hero alike, adds up those of a camp, and weighs that sum
// against the sum of the rest.
import { MOST_SEATS } from "@taoyuan/protocol/duel";
import type { Layout } from "./layout.ts";
import { rectify, softmax, type Table } from "./table.ts";

export const SEAT_WIDTH = 48;
/** The first is added to the score as it is, and the others are rectified and weighed. */
export const CAMP_WIDTH = 25;
/** The row of `camps` that is always added. Those before it are for the camp's own sum, and then for the rest's. */
export const CAMP_BIAS = 2 * SEAT_WIDTH;

export type TableName = "seats" | "camps" | "score";

const vectors = (width: number): Float64Array[] => Array.from({ length: MOST_SEATS }, () => new Float64Array(width));

export class Evaluation {
  readonly #tables: Record<TableName, Table>;
  /** What the last call worked out on its way, which training reads: by seat, and then by camp. */
  readonly seats = vectors(SEAT_WIDTH);
  readonly sums = vectors(CAMP_BIAS);
  readonly camps = vectors(CAMP_WIDTH);

  constructor(tables: Record<TableName, Table>) {
    this.#tables = tables;
  }

  /** By camp. They add up to 1, so a likely draw counts as an even share. */
  chances({ seats, camps }: Layout): number[] {
    const tables = this.#tables;
    for (const [seat, keys] of seats.entries()) {
      tables.seats.sum(keys, this.seats[seat] as Float64Array);
      rectify(this.seats[seat] as Float64Array);
    }
    const share = shareOf(seats.length);
    const scores: number[] = [];
    for (let camp = 0; camps.includes(camp); camp++) {
      const [sums, hidden] = [(this.sums[camp] as Float64Array).fill(0), (this.camps[camp] as Float64Array).fill(0)];
      for (let seat = 0; seat < seats.length; seat++) {
        const [read, from] = [this.seats[seat] as Float64Array, camps[seat] === camp ? 0 : SEAT_WIDTH];
        for (let at = 0; at < SEAT_WIDTH; at++)
          sums[from + at] = (sums[from + at] as number) + share * (read[at] as number);
      }
      tables.camps.add(CAMP_BIAS, 1, hidden);
      for (let at = 0; at < CAMP_BIAS; at++) if (sums[at] !== 0) tables.camps.add(at, sums[at] as number, hidden);
      const direct = hidden[0] as number;
      rectify(hidden);
      hidden[0] = 0;
      scores.push(direct + tables.score.dot(0, hidden));
    }
    return softmax(scores);
  }
}

/** What one seat counts for at a table of this size. */
export function shareOf(seats: number): number {
  return Math.sqrt(2 / seats);
}
