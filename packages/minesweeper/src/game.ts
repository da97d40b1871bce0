import type { Game } from "@taoyuan/game";
import { Action, emptyView, MOST_RACERS, Options, reduce } from "@taoyuan/protocol/minesweeper";
import { bots } from "./bots.ts";
import { createMatch } from "./match.ts";
import type { MinesweeperTypes } from "./types.ts";

export const minesweeper: Game<MinesweeperTypes> = {
  id: "minesweeper",
  version: 1,
  options: Options,
  action: Action,
  terms: ({ daily }) => ({
    seats: { min: 1, max: daily ? 1 : MOST_RACERS },
    ratable: false,
    onePerson: daily,
    drawable: false,
    absenceForfeits: true,
    latecomers: false,
  }),
  shown: (options) => options,
  create: createMatch,
  emptyView,
  reduce,
  bots,
};
