import type { RatedRecord } from "@taoyuan/protocol";
import type { Rating } from "../generated/client.ts";
import type { Finished, ResultListener } from "../matches/hosted-game.ts";
import { type Calendar, DAY } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import { deviationAfter, NEWCOMER, rate, type Strength } from "./glicko2.ts";

const PROVISIONAL_ABOVE = 110;
/** Each game is a rating period, and so are four idle days: a settled player is provisional again after a year. */
const IDLE_PERIOD_MS = 4 * DAY;

type Outcome = NonNullable<Finished["seats"][number]["outcome"]>;

const SCORE = { win: 1, draw: 0.5, loss: 0 };
const TALLY = { win: "wins", draw: "draws", loss: "losses" } as const;

function strengthAt(stored: Rating | null | undefined, now: number): Strength {
  if (!stored) return NEWCOMER;
  const deviation = deviationAfter(stored, (now - stored.playedAt.getTime()) / IDLE_PERIOD_MS);
  return { rating: stored.rating, deviation, volatility: stored.volatility };
}

/** Null before the first rated game. */
export function shownRating(stored: { rating: number } | null | undefined): number | null {
  return stored ? Math.round(stored.rating) : null;
}

export function ratedRecord(stored: Rating | null | undefined): RatedRecord {
  const { rating, deviation } = strengthAt(stored, Date.now());
  const { wins = 0, losses = 0, draws = 0 } = stored ?? {};
  return { rating: Math.round(rating), provisional: deviation > PROVISIONAL_ABOVE, wins, losses, draws };
}

/** An account plays one rated match at a time, so nothing else writes these rows meanwhile. */
export function rateResults(calendar: Calendar): ResultListener {
  async function record(
    tx: Tx,
    match: Finished,
    userId: string,
    outcome: Outcome,
    [was, opponent]: [Strength, Strength],
  ): Promise<void> {
    const { id: matchId, at } = match;
    const now = rate(was, [{ opponent, score: SCORE[outcome] }]);
    const [first, oneMore] = [{ [TALLY[outcome]]: 1 }, { [TALLY[outcome]]: { increment: 1 } }];
    const [before, after] = [Math.round(was.rating), Math.round(now.rating)];
    const week = calendar.week(at.getTime());
    await tx.rating.upsert({
      where: { userId },
      create: { userId, ...now, playedAt: at, ...first },
      update: { ...now, playedAt: at, ...oneMore },
    });
    await tx.weeklyRating.upsert({
      where: { userId_week: { userId, week } },
      create: { userId, week, gain: after - before, ...first },
      update: { gain: { increment: after - before }, ...oneMore },
    });
    await tx.ratingChange.createMany({ data: { matchId, userId, before, after, at } });
  }

  return async (tx, match) => {
    if (!match.rated) return;
    const stored = await tx.rating.findMany({
      where: { userId: { in: match.seats.flatMap(({ userId }) => userId ?? []) } },
    });
    const strengthOf = (seat: number): Strength =>
      strengthAt(
        stored.find(({ userId }) => userId === match.seats[seat]?.userId),
        match.at.getTime(),
      );
    for (const [seat, { userId, outcome }] of match.seats.entries()) {
      if (userId && outcome) await record(tx, match, userId, outcome, [strengthOf(seat), strengthOf(1 - seat)]);
    }
  };
}
