import { Refusal } from "@taoyuan/protocol";
import { dailyBoard, SOLUTIONS_PAGE } from "@taoyuan/protocol/twentyfour";
import { judge, solve, type TwentyfourTypes, twentyfour } from "@taoyuan/twentyfour";
import type { HostedGame } from "../../matches/hosted-game.ts";
import { DailyPuzzle } from "../daily.ts";
import type { GameFeature, GameServices } from "../game-feature.ts";

const dailyIsPlayedAlone = { zh: "每日一题不能在牌桌上玩", en: "The daily puzzle can't be played at a table" };
const finishDailyFirst = {
  zh: "每日一题还没做完，做完才能查解法",
  en: "Finish today's puzzle before you look up solutions",
};

export function twentyfourFeature({
  platform,
}: GameServices): GameFeature<"GET /24/solutions" | "POST /24/check" | "GET /24/daily"> {
  const puzzle = new DailyPuzzle(platform, "twentyfour", dailyBoard);

  /** For any hand: to refuse only the day's own would tell which they are. */
  async function requireNoDailyTry(userId: string | undefined): Promise<void> {
    const { own } = await puzzle.describe(userId);
    if (own && !own.ended) throw new Refusal("forbidden", finishDailyFirst);
  }

  const hosted: HostedGame<TwentyfourTypes> = {
    game: twentyfour,
    async prepare(options, { atTable }) {
      if (options.mode !== "daily") return { config: { options } };
      if (atTable) throw new Refusal("invalid_request", dailyIsPlayedAlone);
      const { day, common } = await puzzle.deal();
      return { config: { options, day, hintless: true }, common, private: true };
    },
  };

  return {
    hosted,
    handlers: {
      async "GET /24/solutions"({ query: { numbers, target, page }, caller }) {
        await requireNoDailyTry(caller?.id);
        const all = solve(numbers, target);
        const shown = all.slice((page - 1) * SOLUTIONS_PAGE, page * SOLUTIONS_PAGE);
        return { total: all.length, solutions: shown.map(({ text }) => text) };
      },
      async "POST /24/check"({ body: { numbers, answer, target }, caller }) {
        await requireNoDailyTry(caller?.id);
        return judge(numbers, answer, target);
      },
      "GET /24/daily": ({ caller }) => puzzle.describe(caller?.id),
    },
  };
}
