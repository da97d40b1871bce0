// The standings of the modes that have ratings of their own.
import { limits, type Profile, type RatedRecord, type RouteReply, type StandingsEntry } from "@taoyuan/protocol";
import type { LadderRating, Prisma } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";

const withName = { user: { select: { name: true } } } as const;

function recordOf({ rating, provisional, wins, losses, draws }: LadderRating): RatedRecord {
  return { rating: Math.round(rating), provisional, wins, losses, draws };
}

/** The settled come before the provisional, and ties go by id. `among` is null for everyone. */
async function rankOf(
  db: Db,
  { ladder, userId, provisional, rating }: LadderRating,
  among: string[] | null,
): Promise<number> {
  const ahead: Prisma.LadderRatingWhereInput[] = [
    { provisional, rating: { gt: rating } },
    { provisional, rating, userId: { lt: userId } },
    ...(provisional ? [{ provisional: false }] : []),
  ];
  return 1 + (await db.ladderRating.count({ where: { ladder, userId: among ? { in: among } : undefined, OR: ahead } }));
}

export async function ladderStandings(
  db: Db,
  { ladder, among }: { ladder: string; among: string[] | null },
  page: number,
  viewerId: string | null,
  size: number = limits.standingsPage,
): Promise<RouteReply<"GET /leaderboards/duel">> {
  const entry = (row: LadderRating & { user: { name: string } }, rank: number): StandingsEntry => {
    return { rank, id: row.userId, name: row.user.name, ...recordOf(row) };
  };
  const found = await db.ladderRating.findMany({
    where: { ladder, userId: among ? { in: among } : undefined },
    include: withName,
    orderBy: [{ provisional: "asc" }, { rating: "desc" }, { userId: "asc" }],
    ...pageWindow(page, size),
  });
  const { rows, more } = pageOf(found, size);
  const own =
    viewerId &&
    (await db.ladderRating.findUnique({ where: { userId_ladder: { userId: viewerId, ladder } }, include: withName }));
  return {
    entries: rows.map((row, place) => entry(row, (page - 1) * size + place + 1)),
    own: own ? entry(own, await rankOf(db, own, among)) : null,
    more,
  };
}

export async function laddersOf(db: Db, userId: string): Promise<Profile["ladders"]> {
  const rows = await db.ladderRating.findMany({ where: { userId }, orderBy: { ladder: "asc" } });
  return Promise.all(
    rows.map(async (row) => ({ mode: row.ladder, rank: await rankOf(db, row, null), ...recordOf(row) })),
  );
}
