import type { Mode } from "../engine/mode.ts";
import { OFFER_SIZE, opponentOf, pickHeroes, standsAlone } from "./choosing.ts";

/** Two players, one hero each. */
export const single: Mode = {
  id: "single",
  version: 1,
  name: { zh: "单挑", en: "Single duel" },
  blurb: { zh: "一人一将，几分钟分出胜负", en: "One hero each, over in a few minutes" },
  text: {
    zh: "两人各从三名武将中暗选一名，起手四张牌。先手的第一个回合少摸一张。武将阵亡即告负。",
    en: "Each of two players secretly picks one of three heroes and starts with four cards. Whoever moves first draws one card fewer in that turn. Lose your hero and you lose the game.",
  },
  faces: ["guan_yu", "lu_bu"],
  seats: { min: 2, max: 2, usual: 2 },
  ranked: true,
  offers: standsAlone,
  firstTurnPenalty: true,
  heroesNeeded: (seats) => seats * OFFER_SIZE,
  swaps: true,
  chooseHeroes: (duel, pools) => pickHeroes(duel, duel.living(), pools),
  winners: (_, dead) => opponentOf(dead.seat),
};
