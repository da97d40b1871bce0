import type { Seat } from "@taoyuan/protocol";
import type { Duel } from "../../engine/duel.ts";
import type { Player } from "../../engine/state.ts";

export const [COOL, WARM] = [0, 1];
const SIDE_SIZE = 3;

export const teamOf = (seat: Seat): number => Math.floor(seat / SIDE_SIZE);

/** Each leader sits between their vanguards. */
export const leaderSeat = (side: number): Seat => side * SIDE_SIZE + 1;

/** The living, lowest seat first. */
export function membersOf(duel: Duel, side: number): Player[] {
  return duel.living(0).filter(({ seat }) => teamOf(seat) === side);
}
