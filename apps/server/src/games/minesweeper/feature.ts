import { type MinesweeperTypes, minesweeper } from "@taoyuan/minesweeper";
import { Refusal } from "@taoyuan/protocol";
import type { HostedGame } from "../../matches/hosted-game.ts";
import { dailyPuzzle } from "../daily.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";

const DAILY_AT_TABLE = {
  zh: "每日一局只能独自挑战，不能开桌",
  en: "The daily puzzle is played alone, not at a table",
};

export function minesweeperFeature({ platform }: GameServices): GameFeature<never> {
  const hosted: HostedGame<MinesweeperTypes> = {
    game: minesweeper,
    async prepare({ daily, ...settings }, { atTable }) {
      if (!daily) return { config: { settings } };
      // A table has spectators, who would see the day's board before their own try.
      if (atTable) throw new Refusal("invalid_request", DAILY_AT_TABLE);
      const { day, common } = await dailyPuzzle(platform, "minesweeper");
      return { config: { settings, daily: { day, endsAt: common.sealedUntil.getTime() - Date.now() } }, common };
    },
  };
  return { hosted, handlers: {} };
}
