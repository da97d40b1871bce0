import { Refusal } from "@taoyuan/protocol";
import { dailyBoard, SOLUTIONS_PAGE } from "@taoyuan/protocol/twentyfour";
import { judge, solve, type TwentyfourTypes, twentyfour } from "@taoyuan/twentyfour";
import type { HostedGame } from "../../matches/hosted-game.ts";
import { dailyPuzzle } from "../daily.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";

const dailyIsPlayedAlone = { zh: "每日一题不能在牌桌上玩", en: "The daily puzzle can't be played at a table" };

export function twentyfourFeature({
  platform,
}: GameServices): GameFeature<"GET /24/solutions" | "POST /24/check" | "GET /24/daily"> {
  const hosted: HostedGame<TwentyfourTypes> = {
    game: twentyfour,
    async prepare(options, { atTable }) {
      if (options.mode !== "daily") return { config: { options } };
      if (atTable) throw new Refusal("invalid_request", dailyIsPlayedAlone);
      const { day, common } = await dailyPuzzle(platform, "twentyfour");
      return { config: { options, day }, common, private: true };
    },
  };

  return {
    hosted,
    handlers: {
      "GET /24/solutions"({ query: { numbers, target, page } }) {
        const all = solve(numbers, target);
        const shown = all.slice((page - 1) * SOLUTIONS_PAGE, page * SOLUTIONS_PAGE);
        return { total: all.length, solutions: shown.map(({ text }) => text) };
      },
      "POST /24/check": ({ body: { numbers, answer, target } }) => judge(numbers, answer, target),
      async "GET /24/daily"({ caller }) {
        const { day, common } = await dailyPuzzle(platform, "twentyfour");
        const seat =
          caller && (await platform.db.matchPlayer.findFirst({ where: { userId: caller.id, once: common.once } }));
        const own = seat && { match: seat.matchId, ended: seat.endedAt !== null };
        return { day, board: dailyBoard(day), endsAt: common.sealedUntil.getTime(), own };
      },
    },
  };
}
