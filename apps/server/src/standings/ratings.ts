import type { RatedRecord } from "@taoyuan/protocol";
import type { Rating } from "../generated/client.ts";
import type { ResultListener } from "../matches/hosted-game.ts";
import { type Calendar, DAY } from "../platform/calendar.ts";
import type { Sql } from "../platform/database/sql.ts";
import { deviationAfter, NEWCOMER, rate, SCALE, type Strength } from "./glicko2.ts";
import { readRatings, recordRatings, reviewRatings } from "./statements.ts";

const PROVISIONAL_ABOVE = 110;
/** Each game is a rating period, and so are four idle days: a settled player is provisional again after a year. */
const IDLE_PERIOD_MS = 4 * DAY;

const SCORE = { win: 1, draw: 0.5, loss: 0 };

type Rated = Strength & Pick<Rating, "playedAt">;

export function strengthAt(stored: Rated | null | undefined, now: number): Strength {
  if (!stored) return NEWCOMER;
  const deviation = deviationAfter(stored, (now - stored.playedAt.getTime()) / IDLE_PERIOD_MS);
  return { rating: stored.rating, deviation, volatility: stored.volatility };
}

/** Null before the first rated game. */
export function shownRating(rating: number | null | undefined): number | null {
  return typeof rating === "number" ? Math.round(rating) : null;
}

export function shownStrength(stored: Rated | null | undefined): Pick<RatedRecord, "rating" | "provisional"> {
  const { rating, deviation } = strengthAt(stored, Date.now());
  return { rating: Math.round(rating), provisional: deviation > PROVISIONAL_ABOVE };
}

export function ratedRecord(stored: Rating | null | undefined): RatedRecord {
  const { wins = 0, losses = 0, draws = 0 } = stored ?? {};
  return { ...shownStrength(stored), wins, losses, draws };
}

/** An account plays one rated match at a time, so nothing else writes these rows meanwhile. */
export function rateResults(calendar: Calendar): ResultListener {
  return async (tx, { id, rated, ladder, seats, at }) => {
    if (!rated || ladder) return;
    const stored = await readRatings(tx, { userIds: seats.flatMap(({ userId }) => userId ?? []) });
    const strengthOf = (seat: number): Strength =>
      strengthAt(
        stored.find(({ userId }) => userId === seats[seat]?.userId),
        at.getTime(),
      );
    // A game that ends before each side has had a turn costs whoever gave it up, and earns nothing.
    const isEarned = seats.some(({ standing }) => standing?.played);
    const played = seats.flatMap(({ userId, outcome }, seat) => {
      if (!userId || !outcome || (!isEarned && outcome !== "loss")) return [];
      const was = strengthOf(seat);
      const now = rate(was, [{ opponent: strengthOf(1 - seat), score: SCORE[outcome] }]);
      const provisional = now.deviation > PROVISIONAL_ABOVE;
      return { userId, outcome, ...now, provisional, before: Math.round(was.rating), after: Math.round(now.rating) };
    });
    await recordRatings(tx, { matchId: id, at, week: calendar.week(at.getTime()), played });
  };
}

/** Moves those whose time away has made them provisional again to their place in the standings. */
export async function reviewProvisional(sql: Sql, calendar: Calendar): Promise<void> {
  const now = new Date();
  const week = calendar.week(now.getTime());
  await reviewRatings(sql, { now, week, scale: SCALE, periodMs: IDLE_PERIOD_MS, threshold: PROVISIONAL_ABOVE });
}
