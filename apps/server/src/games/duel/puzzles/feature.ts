import { catalogOf, type Ruleset } from "@taoyuan/duel";
import { type puzzleRoutes, Refusal, type RouteReply, type PuzzleTry as ShownTry } from "@taoyuan/protocol";
import type { Prisma, PuzzleTry } from "../../../generated/client.ts";
import type { Db } from "../../../platform/database/database.ts";
import { shownStrength } from "../../../standings/ratings.ts";
import type { GameFeature } from "../../game-feature.ts";
import { settleTry } from "./results.ts";
import { PUZZLES, puzzleOfDay } from "./shelf.ts";
import { isOpen, ratingsOf, Teller } from "./telling.ts";
import { Tries, type TriesNeeds } from "./tries.ts";

const LATEST = 12;

const SEALED = { zh: "这是今天的每日残局，明天才能看答案", en: "This is today's puzzle. Its solution opens tomorrow" };

type Overview = RouteReply<"GET /duel/puzzles">;

async function tally(db: Db, where: Prisma.PuzzleTryWhereInput): Promise<{ tried: number; solved: number }> {
  const groups = await db.puzzleTry.groupBy({ by: ["outcome"], where, _count: true });
  const count = (outcome: PuzzleTry["outcome"]): number => groups.find((each) => each.outcome === outcome)?._count ?? 0;
  const solved = count("solved") + count("helped");
  return { tried: solved + count("missed"), solved };
}

async function exportPuzzles(db: Db, userId: string): Promise<object> {
  const stored = await db.puzzleRating.findUnique({ where: { userId } });
  const tries = await db.puzzleTry.findMany({ where: { userId }, orderBy: { endedAt: "asc" } });
  return {
    rating: stored && {
      rating: stored.rating,
      deviation: stored.deviation,
      volatility: stored.volatility,
      playedAt: stored.playedAt.getTime(),
    },
    tries: tries.map((attempt) => {
      const { puzzle, day, matchId: match, hinted, outcome, endedAt } = attempt;
      const ratings = ratingsOf(attempt);
      return { puzzle, day: day || null, match, hinted, outcome, ratings, endedAt: endedAt?.getTime() ?? null };
    }),
  };
}

/** The mined puzzles: a rating for each account that picks its next one, and one a day for the whole hall. */
export function puzzleFeature(needs: TriesNeeds, rules: Ruleset): GameFeature<keyof typeof puzzleRoutes> {
  const { db, calendar, rates } = needs.platform;
  const starts = rates.define("puzzle", { times: 40, seconds: 60 });
  const catalog = catalogOf(rules);
  const tries = new Tries(needs, catalog.cards);
  const teller = new Teller(rules, catalog);
  const today = (): string => calendar.day(Date.now());

  function shown(attempt: PuzzleTry): ShownTry {
    const told = teller.show(attempt, today());
    if (!told) throw new Refusal("not_found");
    return told;
  }

  async function standingOf(userId: string, day: string): Promise<Overview["own"]> {
    const ended = { userId, outcome: { not: null } };
    const latest = await db.puzzleTry.findMany({ where: ended, orderBy: { endedAt: "desc" }, take: LATEST });
    return {
      ...shownStrength(await db.puzzleRating.findUnique({ where: { userId } })),
      ...(await tally(db, { userId })),
      current: teller.show(await tries.current(userId), day),
      latest: latest.flatMap((attempt) => teller.show(attempt, day) ?? []),
    };
  }

  return {
    onResult: settleTry,
    exporters: { puzzles: (userId) => exportPuzzles(db, userId) },
    handlers: {
      async "GET /duel/puzzles"({ caller }) {
        const now = Date.now();
        const day = calendar.day(now);
        const { learner, rival } = puzzleOfDay(day).board;
        const daily = {
          day,
          endsAt: calendar.endOfDay(now).getTime(),
          hero: learner.hero,
          rival: rival.hero,
          ...(await tally(db, { day })),
          own: caller ? teller.show(await tries.ofDay(caller.id, day), day) : null,
        };
        return { count: PUZZLES.size, daily, own: caller ? await standingOf(caller.id, day) : null };
      },
      async "POST /duel/puzzles/tries"({ caller, body }) {
        await starts.spend(caller.id);
        return shown(await (body.daily ? tries.startDaily(caller.id) : tries.startNext(caller.id)));
      },
      "GET /duel/puzzles/tries/:match": async ({ caller, params }) =>
        shown(await tries.inMatch(caller.id, params.match)),
      "POST /duel/puzzles/tries/:match/hint": async ({ caller, params }) =>
        shown(await tries.takeHint(caller.id, params.match)),
      "POST /duel/puzzles/tries/:match/surrender": ({ caller, params }) =>
        tries.surrender(caller.id, params.match).then(() => ({})),
      async "GET /duel/puzzles/:id"({ caller, params: { id } }) {
        const [puzzle, day] = [PUZZLES.get(id), today()];
        const own = await db.puzzleTry.findMany({ where: { userId: caller.id, puzzle: id } });
        if (!puzzle || own.length === 0) throw new Refusal("not_found");
        if (puzzle === puzzleOfDay(day)) throw new Refusal("forbidden", SEALED);
        if (!own.every((attempt) => isOpen(attempt, day))) throw new Refusal("in_match");
        return teller.explain(puzzle);
      },
    },
  };
}
