import { limits, type RouteReply, type StandingsEntry } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { ratedRecord } from "./ratings.ts";

interface Scope {
  /** Null for all time. */
  week: string | null;
  /** Null for everyone. */
  among: string[] | null;
}

/** Reads only the index, so that a deep page of a large hall stays quick. */
async function idsOnPage(db: Db, { week, among }: Scope, page: number, size: number): Promise<string[]> {
  const common = { select: { userId: true }, ...pageWindow(page, size) } as const;
  const userId = among ? { in: among } : undefined;
  const rows = week
    ? await db.weeklyRating.findMany({
        where: { week, userId },
        orderBy: [{ provisional: "asc" }, { gain: "desc" }, { userId: "asc" }],
        ...common,
      })
    : await db.rating.findMany({
        where: { userId },
        orderBy: [{ provisional: "asc" }, { rating: "desc" }, { userId: "asc" }],
        ...common,
      });
  return rows.map((row) => row.userId);
}

/** The settled come before the provisional, and ties go by id, as on the pages. Null for someone who isn't listed. */
export async function rankOf(db: Db, { week, among }: Scope, id: string): Promise<number | null> {
  const userId = among ? { in: among } : {};
  const earlier = { ...userId, lt: id };
  if (week) {
    const own = await db.weeklyRating.findUnique({ where: { userId_week: { userId: id, week } } });
    if (!own) return null;
    const { provisional, gain } = own;
    const count = (where: Prisma.WeeklyRatingWhereInput): Promise<number> =>
      db.weeklyRating.count({ where: { week, userId, provisional, ...where } });
    const settled = provisional ? await count({ provisional: false }) : 0;
    return 1 + settled + (await count({ gain: { gt: gain } })) + (await count({ userId: earlier, gain }));
  }
  const own = await db.rating.findUnique({ where: { userId: id } });
  if (!own) return null;
  const { provisional, rating } = own;
  const count = (where: Prisma.RatingWhereInput): Promise<number> =>
    db.rating.count({ where: { userId, provisional, ...where } });
  const settled = provisional ? await count({ provisional: false }) : 0;
  return 1 + settled + (await count({ rating: { gt: rating } })) + (await count({ userId: earlier, rating }));
}

export async function duelStandings(
  db: Db,
  scope: Scope,
  page: number,
  viewerId: string | null,
  size: number = limits.standingsPage,
): Promise<RouteReply<"GET /leaderboards/duel">> {
  const { rows: ids, more } = pageOf(await idsOnPage(db, scope, page, size), size);
  const users = await db.user.findMany({
    where: { id: { in: viewerId ? [...ids, viewerId] : ids } },
    select: { id: true, name: true, rating: true, weeks: scope.week ? { where: { week: scope.week } } : false },
  });

  function entry(id: string | null, rank: number | null): StandingsEntry | null {
    const user = users.find((each) => each.id === id);
    if (!user || !rank) return null;
    const allTime = { rank, id: user.id, name: user.name, ...ratedRecord(user.rating) };
    const week = user.weeks?.[0];
    return week ? { ...allTime, gain: week.gain, wins: week.wins, losses: week.losses, draws: week.draws } : allTime;
  }

  const entries = ids.flatMap((id, place) => entry(id, (page - 1) * size + place + 1) ?? []);
  const own =
    entries.find(({ id }) => id === viewerId) ?? entry(viewerId, viewerId ? await rankOf(db, scope, viewerId) : null);
  return { entries, own, more };
}
