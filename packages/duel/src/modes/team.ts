import type { Seat } from "@taoyuan/protocol";
import { NOTHING } from "../engine/flow.ts";
import type { Mode } from "../engine/mode.ts";
import { draw } from "../engine/moves.ts";
import { OFFER_SIZE, pickHeroes } from "./choosing.ts";

const SEATS = [0, 1, 2, 3];

const teamOf = (seat: Seat): number => (seat === 0 || seat === 3 ? 0 : 1);

/** Two against two: seats 0 and 3 against 1 and 2. */
export const team: Mode = {
  id: "team",
  version: 1,
  name: { zh: "二对二", en: "Two against two" },
  blurb: { zh: "队友互看手牌，同进同退", en: "Partners see each other's hands and win together" },
  text: {
    zh: "四人分成两队，队友互相看得到手牌。先手第一回合少摸一张，末位起手多一张。队友阵亡时你摸一张牌。对方两人都阵亡，你们就一起获胜。",
    en: "Four players form two teams, and partners see each other's hands. The first player draws one card fewer in the first turn, and the last starts with one more. If your partner falls, you draw a card. When both opponents have fallen, you win together.",
  },
  faces: ["zhou_yu", "zhuge_liang", "sima_yi", "zhen_ji"],
  seats: { min: 4, max: 4, usual: 4 },
  ranked: true,
  firstTurnPenalty: true,
  teamOf,
  sides: [
    { zh: "甲队", en: "Team A" },
    { zh: "乙队", en: "Team B" },
  ],
  seesHand: (viewer, owner) => teamOf(viewer.seat) === teamOf(owner.seat),
  // From either of these, one team has the first and last turns of a round, and the other the two between.
  firstSeats: [0, 2],
  heroesNeeded: (seats) => seats * OFFER_SIZE,
  swaps: true,
  chooseHeroes: (duel, pools) => pickHeroes(duel, duel.living(), pools),
  extraCards: (duel, seat) => ((seat + 1) % SEATS.length === duel.first ? 1 : 0),
  winners: (duel, dead) =>
    duel.teammates(dead).length > 0 ? null : SEATS.filter((seat) => teamOf(seat) !== teamOf(dead.seat)),
  afterDeath(duel, dead) {
    for (const teammate of duel.teammates(dead)) draw(duel, teammate, 1);
    return NOTHING;
  },
};
