import type { RatedRecord } from "@taoyuan/protocol";
import type { Rating } from "../generated/client.ts";
import type { ResultListener } from "../matches/hosted-game.ts";
import { type Calendar, DAY } from "../platform/calendar.ts";
import { prepared } from "../platform/database/sql.ts";
import { deviationAfter, NEWCOMER, rate, type Strength } from "./glicko2.ts";

const PROVISIONAL_ABOVE = 110;
/** Each game is a rating period, and so are four idle days: a settled player is provisional again after a year. */
const IDLE_PERIOD_MS = 4 * DAY;

const SCORE = { win: 1, draw: 0.5, loss: 0 };

const READ = prepared(
  "read ratings",
  `SELECT "userId", rating, deviation, volatility, "playedAt" FROM "Rating" WHERE "userId" = ANY($1::text[])`,
);

const RECORD = prepared(
  "record ratings",
  `WITH played AS (
     SELECT *, (outcome = 'win')::int AS wins, (outcome = 'loss')::int AS losses, (outcome = 'draw')::int AS draws
     FROM json_to_recordset($4::text::json)
       AS row("userId" text, outcome text, rating float8, deviation float8, volatility float8, before int, after int)
   ), overall AS (
     INSERT INTO "Rating" AS old ("userId", rating, deviation, volatility, wins, losses, draws, "playedAt")
     SELECT "userId", rating, deviation, volatility, wins, losses, draws, $2::timestamp FROM played
     ON CONFLICT ("userId") DO UPDATE SET
       rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility,
       wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws,
       "playedAt" = excluded."playedAt"
   ), weekly AS (
     INSERT INTO "WeeklyRating" AS old (week, "userId", gain, wins, losses, draws)
     SELECT $3::text, "userId", after - before, wins, losses, draws FROM played
     ON CONFLICT ("userId", week) DO UPDATE SET
       gain = old.gain + excluded.gain,
       wins = old.wins + excluded.wins, losses = old.losses + excluded.losses, draws = old.draws + excluded.draws
   )
   INSERT INTO "RatingChange" ("matchId", "userId", before, after, at)
   SELECT $1::text, "userId", before, after, $2::timestamp FROM played`,
);

type Rated = Omit<Rating, "wins" | "losses" | "draws">;

function strengthAt(stored: Rated | null | undefined, now: number): Strength {
  if (!stored) return NEWCOMER;
  const deviation = deviationAfter(stored, (now - stored.playedAt.getTime()) / IDLE_PERIOD_MS);
  return { rating: stored.rating, deviation, volatility: stored.volatility };
}

/** Null before the first rated game. */
export function shownRating(rating: number | null | undefined): number | null {
  return typeof rating === "number" ? Math.round(rating) : null;
}

export function ratedRecord(stored: Rating | null | undefined): RatedRecord {
  const { rating, deviation } = strengthAt(stored, Date.now());
  const { wins = 0, losses = 0, draws = 0 } = stored ?? {};
  return { rating: Math.round(rating), provisional: deviation > PROVISIONAL_ABOVE, wins, losses, draws };
}

/** An account plays one rated match at a time, so nothing else writes these rows meanwhile. */
export function rateResults(calendar: Calendar): ResultListener {
  return async (tx, { id, rated, seats, at }) => {
    if (!rated) return;
    const stored = await tx.query<Rated>(READ, [seats.flatMap(({ userId }) => userId ?? [])]);
    const strengthOf = (seat: number): Strength =>
      strengthAt(
        stored.find(({ userId }) => userId === seats[seat]?.userId),
        at.getTime(),
      );
    const played = seats.flatMap(({ userId, outcome }, seat) => {
      if (!userId || !outcome) return [];
      const was = strengthOf(seat);
      const now = rate(was, [{ opponent: strengthOf(1 - seat), score: SCORE[outcome] }]);
      return { userId, outcome, ...now, before: Math.round(was.rating), after: Math.round(now.rating) };
    });
    await tx.query(RECORD, [id, at, calendar.week(at.getTime()), JSON.stringify(played)]);
  };
}
