import { nullable, statement, text, texts, time } from "../platform/database/statement.ts";

/**
 * Waits for the results that have already looked for their seasons, and keeps the next ones from looking. So each game
 * is seen either by its own result or by the count of earlier games.
 */
export const lockSeasons = statement("lock seasons", {}, `LOCK TABLE "Season" IN EXCLUSIVE MODE`);

/** Most results have no season, and this costs a fraction of a count. Its lock is the one that `lockSeasons` waits for. */
export const findSeason = statement(
  "find season",
  { takes: { groupId: nullable(text), at: time }, gives: { id: text } },
  `SELECT id FROM "Season"
   WHERE ("groupId" = $groupId OR ("groupId" IS NULL AND $groupId IS NULL)) AND "endsAt" > $at AND "startsAt" <= $at
   LIMIT 1 FOR KEY SHARE`,
);

/**
 * Enters finished matches in every season that they belong to and are not yet in. A seat counts if its player did
 * enough to be rewarded, or lost a duel. Rows are written in one order, so that two counts can't deadlock.
 */
export const countMatches = statement(
  "count season games",
  { takes: { matchIds: texts } },
  `WITH due AS (
     SELECT season.id AS "seasonId", match.id AS "matchId" FROM "Match" match JOIN "Season" season
       ON (season."groupId" = match."groupId" OR (season."groupId" IS NULL AND match."groupId" IS NULL))
         AND match."endedAt" >= season."startsAt" AND match."endedAt" < season."endsAt"
         AND (match.rated OR NOT season.rated)
     WHERE match.id = ANY($matchIds::text[]) AND match.rewarded AND match.options->>'setup' IS DISTINCT FROM 'true'
       AND (SELECT count(*) FROM "MatchPlayer" WHERE "matchId" = match.id AND bot IS NULL) > 1
     FOR KEY SHARE OF season
   ), fresh AS (
     INSERT INTO "SeasonGame" ("seasonId", "matchId") SELECT * FROM due ORDER BY 1, 2
     ON CONFLICT DO NOTHING RETURNING "seasonId", "matchId"
   ), seats AS (
     SELECT "seasonId", game, "userId", (outcome = 'win')::int AS wins, (outcome = 'draw')::int AS draws
     FROM fresh JOIN "Match" ON id = "matchId" JOIN "MatchPlayer" player USING ("matchId")
     WHERE "userId" IS NOT NULL AND outcome IS NOT NULL AND ((game = 'duel' AND outcome = 'loss') OR EXISTS (
       SELECT FROM "LedgerEntry" WHERE "userId" = player."userId" AND kind = 'match' AND subject = player."matchId"))
   )
   INSERT INTO "SeasonScore" AS old ("seasonId", game, "userId", points, played, wins, draws)
   SELECT "seasonId", game, "userId", sum(wins + draws * 0.5), count(*), sum(wins), sum(draws)
   FROM seats GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
   ON CONFLICT ("userId", "seasonId", game) DO UPDATE SET
     points = old.points + excluded.points, played = old.played + excluded.played,
     wins = old.wins + excluded.wins, draws = old.draws + excluded.draws`,
);
