import { GameId, limits, type RouteReply, type SeasonEntry } from "@taoyuan/protocol";
import type { SeasonScore } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";

type Board = { seasonId: string; game: GameId };
type Named = SeasonScore & { user: { name: string } | null };

const withName = { user: { select: { name: true } } } as const;

function toEntry({ id, userId, user, points, played, wins, draws }: Named, rank: number): SeasonEntry {
  const losses = played - wins - draws;
  return { rank, id: userId ?? `deleted-${id}`, name: user?.name ?? "", points, wins, losses, draws };
}

/** Those with the same points from as many games share a place. */
async function rankOf(db: Db, { seasonId, game, points, played }: SeasonScore): Promise<number> {
  const ahead = [{ points: { gt: points } }, { points, played: { lt: played } }];
  return 1 + (await db.seasonScore.count({ where: { seasonId, game, OR: ahead } }));
}

export async function gamesPlayedIn(db: Db, seasonId: string): Promise<GameId[]> {
  const games: GameId[] = [];
  for (const game of GameId.options)
    if (await db.seasonScore.findFirst({ where: { seasonId, game }, orderBy: { points: "desc" } })) games.push(game);
  return games;
}

export async function seasonStandings(
  db: Db,
  board: Board,
  page: number,
  viewerId: string | null,
  size: number = limits.standingsPage,
): Promise<Pick<RouteReply<"GET /seasons/:id">, "entries" | "own" | "more">> {
  const found = await db.seasonScore.findMany({
    where: board,
    include: withName,
    orderBy: [{ points: "desc" }, { played: "asc" }, { id: "asc" }],
    ...pageWindow(page, size),
  });
  const { rows, more } = pageOf(found, size);
  let rank = rows[0] ? await rankOf(db, rows[0]) : 0;
  const entries = rows.map((row, place) => {
    const above = rows[place - 1] ?? row;
    if (above.points !== row.points || above.played !== row.played) rank = (page - 1) * size + place + 1;
    return toEntry(row, rank);
  });
  const own =
    viewerId && (await db.seasonScore.findFirst({ where: { ...board, userId: viewerId }, include: withName }));
  return { entries, own: own ? toEntry(own, await rankOf(db, own)) : null, more };
}

/** Of a group that the person has left, the figures stay theirs, but the season's name is the group's. */
export async function exportSeasons(db: Db, userId: string): Promise<object[]> {
  const scores = await db.seasonScore.findMany({
    where: { userId },
    include: { season: { include: { group: { select: { members: { where: { userId } } } } } } },
    orderBy: { id: "asc" },
  });
  return scores.map(({ season: { id, name, groupId, group }, game, points, played, wins, draws }) => {
    const season = group?.members.length === 0 ? null : { id, name, group: groupId };
    return { season, game, points, wins, losses: played - wins - draws, draws };
  });
}
