// How each hero does in this hall.
import type { RouteReply } from "@taoyuan/protocol";
import type { ResultListener } from "../../matches/hosted-game.ts";
import type { Db } from "../../platform/database/database.ts";
import { tallyHeroes } from "./statements.ts";

export const recordHeroes: ResultListener = async (tx, { game, options, seats }) => {
  if (game !== "duel") return;
  const played = seats.flatMap(({ userId, outcome, standing }) =>
    userId && standing?.played ? (standing.heroes ?? []).map((hero) => ({ hero, outcome })) : [],
  );
  const withPeople = seats.filter(({ bot }) => !bot).length > 1;
  if (played.length) await tallyHeroes(tx, { mode: String(options.mode), withPeople, played });
};

type Modes = RouteReply<"GET /duel/heroes/:id">["modes"];

export async function heroRecord(db: Db, hero: string): Promise<Modes> {
  const rows = await db.heroTally.findMany({ where: { hero }, orderBy: { mode: "asc" } });
  function tallyOf(mode: string, withPeople: boolean): Modes[number]["withPeople"] {
    const {
      games = 0,
      wins = 0,
      draws = 0,
    } = rows.find((row) => row.mode === mode && row.withPeople === withPeople) ?? {};
    return { games, wins, draws };
  }
  return [...new Set(rows.map(({ mode }) => mode))].map((mode) => ({
    mode,
    withPeople: tallyOf(mode, true),
    amongBots: tallyOf(mode, false),
  }));
}
