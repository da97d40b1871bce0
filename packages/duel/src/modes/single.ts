import { OFFER_SIZE, opponentOf, pickHeroes } from "./choosing.ts";
import type { GameMode } from "./mode.ts";

/** Two players, one hero each. */
export const single: GameMode = {
  oneOnOne: true,
  firstTurnPenalty: true,
  heroesNeeded: (seats) => seats * OFFER_SIZE,
  chooseHeroes: (duel, pools) => pickHeroes(duel, duel.living(), pools),
  winners: (_, dead) => opponentOf(dead.seat),
};
