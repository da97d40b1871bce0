import { asJson, float, int, statement, text, texts, time } from "../platform/database/statement.ts";

export const readRatings = statement(
  "read ratings",
  {
    takes: { userIds: texts },
    gives: { userId: text, rating: float, deviation: float, volatility: float, playedAt: time },
  },
  `SELECT "userId", rating, deviation, volatility, "playedAt" FROM "Rating" WHERE "userId" = ANY($userIds::text[])`,
);

export const recordRatings = statement(
  "record ratings",
  { takes: { matchId: text, at: time, week: text, played: asJson<object[]>() } },
  `WITH played AS (
     SELECT *, (outcome = 'win')::int AS wins, (outcome = 'loss')::int AS losses, (outcome = 'draw')::int AS draws
     FROM json_to_recordset($played::text::json)
       AS row("userId" text, outcome text, rating float8, deviation float8, volatility float8, provisional bool,
         before int, after int)
   ), overall AS (
     INSERT INTO "Rating" AS old ("userId", rating, deviation, volatility, provisional, wins, losses, draws, "playedAt")
     SELECT "userId", rating, deviation, volatility, provisional, wins, losses, draws, $at::timestamp FROM played
     ON CONFLICT ("userId") DO UPDATE SET
       rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
       wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws,
       provisional = excluded.provisional, "playedAt" = excluded."playedAt"
   ), weekly AS (
     INSERT INTO "WeeklyRating" AS old (week, "userId", gain, provisional, wins, losses, draws)
     SELECT $week::text, "userId", after - before, provisional, wins, losses, draws FROM played
     ON CONFLICT ("userId", week) DO UPDATE SET
       gain = old.gain + excluded.gain, provisional = excluded.provisional,
       wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws
   )
   INSERT INTO "RatingChange" ("matchId", "userId", before, after, at)
   SELECT $matchId::text, "userId", before, after, $at::timestamp FROM played`,
);

/** The test of `ratedRecord`, for every row. */
export const reviewRatings = statement(
  "review ratings",
  { takes: { now: time, week: text, scale: float, periodMs: float, threshold: float } },
  `WITH changed AS (
     UPDATE "Rating" SET provisional = NOT provisional
     WHERE provisional <> (
       deviation ^ 2 + (volatility * $scale) ^ 2
         * greatest(0, date_part('epoch', $now::timestamp - "playedAt") * 1000 / $periodMs) > $threshold::float8 ^ 2)
     RETURNING "userId", provisional
   )
   UPDATE "WeeklyRating" weekly SET provisional = changed.provisional FROM changed
   WHERE weekly."userId" = changed."userId" AND week = $week`,
);

export const readLadder = statement(
  "read ladder",
  { takes: { ladder: text, userIds: texts }, gives: { userId: text, rating: float, deviation: float } },
  `SELECT "userId", rating, deviation FROM "LadderRating" WHERE ladder = $ladder AND "userId" = ANY($userIds::text[])`,
);

export const recordLadder = statement(
  "record ladder",
  { takes: { matchId: text, at: time, ladder: text, settledAt: int, played: asJson<object[]>() } },
  `WITH played AS (
     SELECT *, (outcome = 'win')::int AS wins, (outcome = 'loss')::int AS losses, (outcome = 'draw')::int AS draws
     FROM json_to_recordset($played::text::json)
       AS row("userId" text, outcome text, rating float8, deviation float8, before int, after int)
   ), overall AS (
     INSERT INTO "LadderRating" AS old (ladder, "userId", rating, deviation, provisional, wins, losses, draws)
     SELECT $ladder::text, "userId", rating, deviation, true, wins, losses, draws FROM played
     ON CONFLICT ("userId", ladder) DO UPDATE SET
       rating = excluded.rating, deviation = excluded.deviation,
       wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws,
       provisional = old.wins + old.losses + old.draws + 1 < $settledAt
   )
   INSERT INTO "RatingChange" ("matchId", "userId", before, after, at, ladder)
   SELECT $matchId::text, "userId", before, after, $at::timestamp, $ladder::text FROM played`,
);

export const recordScore = statement(
  "record score",
  { takes: { board: text, userId: text, score: float, detail: asJson<object>(), matchId: text, at: time } },
  `INSERT INTO "Score" AS best (board, "userId", score, detail, "matchId", at)
   VALUES ($board, $userId, $score, $detail::text::jsonb, $matchId, $at)
   ON CONFLICT ("userId", board) DO UPDATE
   SET score = excluded.score, detail = excluded.detail, "matchId" = excluded."matchId", at = excluded.at
   WHERE best.score < excluded.score`,
);
