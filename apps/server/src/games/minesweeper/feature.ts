import { type MinesweeperTypes, minesweeper } from "@taoyuan/minesweeper";
import { Refusal } from "@taoyuan/protocol";
import { scoreBoards } from "@taoyuan/protocol/minesweeper";
import type { HostedGame } from "../../matches/hosted-game.ts";
import { DailyPuzzle } from "../daily.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";

const DAILY_AT_TABLE = {
  zh: "每日一局只能独自挑战，不能开桌",
  en: "The daily puzzle is played alone, not at a table",
};

export function minesweeperFeature({ platform }: GameServices): GameFeature<"GET /minesweeper/daily"> {
  const puzzle = new DailyPuzzle(platform, "minesweeper", scoreBoards.daily);
  const hosted: HostedGame<MinesweeperTypes> = {
    game: minesweeper,
    async prepare({ daily, ...settings }, { atTable }) {
      if (!daily) return { config: { settings } };
      // A table has spectators, who would see the day's board before their own try.
      if (atTable) throw new Refusal("invalid_request", DAILY_AT_TABLE);
      const { day, common } = await puzzle.deal();
      return { config: { settings, daily: { day } }, common };
    },
  };
  return { hosted, handlers: { "GET /minesweeper/daily": ({ caller }) => puzzle.describe(caller?.id) } };
}
