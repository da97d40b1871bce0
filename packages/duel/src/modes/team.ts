import type { Seat } from "@taoyuan/protocol";
import { NOTHING } from "../engine/flow.ts";
import { draw } from "../engine/moves.ts";
import { OFFER_SIZE, pickHeroes } from "./choosing.ts";
import type { GameMode } from "./mode.ts";

const SEATS = [0, 1, 2, 3];

const teamOf = (seat: Seat): number => (seat === 0 || seat === 3 ? 0 : 1);

/** Two against two: seats 0 and 3 against 1 and 2. */
export const team: GameMode = {
  oneOnOne: false,
  firstTurnPenalty: true,
  teamOf,
  // From either of these, one team has the first and last turns of a round, and the other the two between.
  firstSeats: [0, 2],
  heroesNeeded: (seats) => seats * OFFER_SIZE,
  chooseHeroes: (duel, pools) => pickHeroes(duel, duel.living(), pools),
  extraCards: (duel, seat) => ((seat + 1) % SEATS.length === duel.first ? 1 : 0),
  winners: (duel, dead) =>
    duel.teammates(dead).length > 0 ? null : SEATS.filter((seat) => teamOf(seat) !== teamOf(dead.seat)),
  afterDeath(duel, dead) {
    for (const teammate of duel.teammates(dead)) draw(duel, teammate, 1);
    return NOTHING;
  },
};
