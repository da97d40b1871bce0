import { askEach } from "../engine/ask.ts";
import { chooseKingdoms } from "../engine/changes.ts";
import type { Duel } from "../engine/duel.ts";
import { type Flow, NOTHING, sure } from "../engine/flow.ts";
import { LAST_ROUND, type Mode, OPENING_HAND } from "../engine/mode.ts";
import { draw } from "../engine/moves.ts";
import { enter } from "../engine/player.ts";
import { lineUp } from "../engine/seating.ts";
import type { Player } from "../engine/state.ts";
import { startGame } from "../engine/turn.ts";
import { opponentOf, standsAlone } from "./choosing.ts";
import { draft } from "./drafting.ts";

/** Who makes each pick: 0 is the first player. */
const DRAFT_ORDER = [1, 0, 0, 1, 1, 0, 0, 1, 1, 0];
const FACE_UP = 6;
const LINE_UP = 3;

/** Two players draft ten heroes, and each fights with three, one after another. */
export const kof: Mode = {
  id: "kof",
  version: 1,
  name: { zh: "三将车轮战", en: "Three heroes" },
  blurb: { zh: "轮流选将，三名武将依次上阵", en: "Draft a line-up; three heroes fight in turn" },
  text: {
    zh: "十名武将摆上桌，其中四名暗置。两人轮流挑选，各得五名，再暗中排定三名的出场顺序。一名阵亡，下一名满体力上场并摸四张牌，对手则保持原状。三名全部阵亡即告负；打满一百五十轮为和局。",
    en: "Ten heroes are laid out, four of them face down. You draft five each, then secretly line up three. When one falls, the next enters at full health with four new cards, while the survivor carries on as they are. Lose all three and you lose the game. It is drawn after 150 rounds.",
  },
  faces: ["zhao_yun", "ma_chao", "huang_zhong"],
  seats: { min: 2, max: 2, usual: 2 },
  ranked: true,
  offers: standsAlone,
  reserves: LINE_UP - 1,
  // Up to five fights follow one another, and together they often outlast the limit of one.
  lastRound: LAST_ROUND * LINE_UP,
  firstTurnPenalty: true,
  heroesNeeded: () => DRAFT_ORDER.length,
  *chooseHeroes(duel, pools) {
    const squads = yield* draft(
      duel,
      pools,
      DRAFT_ORDER.map((order) => (duel.first + order) % 2),
      FACE_UP,
    );
    const players = duel.living();
    const offers = ({ seat, reserve }: Player) =>
      sure(squads[seat])
        .filter((hero) => !reserve.includes(hero))
        .map((hero) => ({ hero }));
    for (let count = 1; count <= LINE_UP; count++) {
      yield* askEach(duel, { kind: "lineup", about: { count }, players, offers }, ({ player, option }) =>
        lineUp(duel, player, sure(option.hero)),
      );
    }
    for (const { seat, reserve } of players) enter(duel, seat, sure(reserve[0]));
  },
  winners: (_, dead) => (dead.reserve.length === 0 ? opponentOf(dead.seat) : null),
  settle: (duel) => (duel.players.every(({ alive }) => alive) ? NOTHING : replaceTheFallen(duel)),
};

function* replaceTheFallen(duel: Duel): Flow {
  for (const { alive, seat, reserve } of duel.inActionOrder(duel.players)) {
    if (alive) continue;
    const player = enter(duel, seat, sure(reserve[0]));
    yield* chooseKingdoms(duel);
    draw(duel, player, OPENING_HAND);
    yield* startGame(duel, [player]);
  }
}
