// Each camp's chance of winning, at the first play prompt of a turn. Every hand is read, so it is for a guessed game.
// A small network reads each seat alike, adds up the seats of a camp, and weighs that sum against the sum of the rest.
import { attackRange, type Duel, distance, type Player } from "@taoyuan/duel/pack";
import { MOST_SEATS } from "@taoyuan/protocol/duel";
import { campsOf } from "../sides.ts";
import { strengthOf } from "../strength.ts";
import { addBody, addHand, addSkills, countUp, mix, word } from "./features.ts";
import { rectify, softmax, type Table } from "./table.ts";

export const SEAT_WIDTH = 48;
/** The first is added to the score as it is, and the others are rectified and weighed. */
export const CAMP_WIDTH = 25;
/** The row of `camps` that is always added. Those before it are for the camp's own sum, and then for the rest's. */
export const CAMP_BIAS = 2 * SEAT_WIDTH;
export const ALIVE = word("alive");

const DEAD = word("dead");
const POST = word("post");
const PLACE = word("place");
const REACHES = word("reaches");
const REACHED = word("reached");
const WAITING = word("waiting");
const LATE = word("late");
const SKILLS = word("skills");
const CONSOLED = word("consoled");
const ALONE = word("alone");
const IN_COMPANY = word("in company");

export interface Layout {
  /** The features of each seat. */
  seats: number[][];
  /** The camp of each seat, numbered without gaps. */
  camps: number[];
}

/** The skills of the seat `stranger` are left out, by which training prepares for heroes that it never meets. */
export function layoutOf(duel: Duel, stranger?: number): Layout {
  const camps = campsOf(duel);
  const living = duel.living();
  const [reaches, reached] = [camps.map(() => 0), camps.map(() => 0)];
  for (const player of living) {
    const range = attackRange(duel, player);
    for (const foe of living) {
      if (camps[foe.seat] === camps[player.seat] || distance(duel, player, foe) > range) continue;
      reaches[player.seat] = (reaches[player.seat] as number) + 1;
      reached[foe.seat] = (reached[foe.seat] as number) + 1;
    }
  }

  function featuresOf(player: Player): number[] {
    const { seat, reserve } = player;
    const post = mix(mix(POST, word(duel.mode.id)), word(player.role));
    const keys = [post, mix(post, 100 * camps.length + living.length)];
    if (!player.alive) {
      keys.push(DEAD, mix(post, DEAD));
      addBody(keys, DEAD, duel, player);
      return keys;
    }
    keys.push(ALIVE, mix(mix(PLACE, living.length), living.indexOf(player)), mix(SKILLS, player.skills.length));
    if (seat !== stranger) {
      addSkills(keys, ALIVE, player);
      addSkills(keys, living.length === 2 ? ALONE : IN_COMPANY, player);
    }
    if (player.powers.some(({ skill }) => skill.bot?.whenHurt)) keys.push(CONSOLED);
    addBody(keys, ALIVE, duel, player);
    addHand(keys, duel, player);
    if (player.role) keys.push(mix(mix(post, ALIVE), Math.min(player.hp, 8)));
    countUp(keys, REACHES, reaches[seat] ?? 0, 2);
    countUp(keys, REACHED, reached[seat] ?? 0, 3);
    countUp(keys, WAITING, reserve.length, 2);
    for (const hero of reserve) keys.push(mix(WAITING, 100 + Math.round(strengthOf(hero, 2) / 8)));
    countUp(keys, LATE, Math.floor((6 * duel.round) / duel.lastRound), 5);
    return keys;
  }

  return { seats: duel.players.map(featuresOf), camps };
}

const vectors = (width: number): Float64Array[] => Array.from({ length: MOST_SEATS }, () => new Float64Array(width));

export class Evaluation {
  readonly #tables: Record<"seats" | "camps" | "score", Table>;
  /** What the last call worked out on its way, which training reads: by seat, and then by camp. */
  readonly seats = vectors(SEAT_WIDTH);
  readonly sums = vectors(CAMP_BIAS);
  readonly camps = vectors(CAMP_WIDTH);

  constructor(tables: Record<"seats" | "camps" | "score", Table>) {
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
