import { limits, type RouteReply, type ScoreEntry } from "@taoyuan/protocol";
import type { Score } from "../generated/client.ts";
import type { ResultListener } from "../matches/hosted-game.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { recordScore } from "./statements.ts";

const withName = { user: { select: { name: true } } } as const;

/** Keeps each player's best run on each board. */
export const recordScores: ResultListener = async (tx, { id: matchId, at, seats }) => {
  for (const { userId, standing } of seats) {
    if (userId && standing?.record) await recordScore(tx, { ...standing.record, userId, matchId, at });
  }
};

function toEntry({ userId, user, detail, at }: Score & { user: { name: string } }, rank: number): ScoreEntry {
  return { rank, id: userId, name: user.name, detail: detail as ScoreEntry["detail"], at: at.getTime() };
}

/** Of equal scores, the earlier leads. */
export async function hallOfFame(
  db: Db,
  board: string,
  page: number,
  viewerId: string | null,
  size: number = limits.standingsPage,
): Promise<RouteReply<"GET /leaderboards/scores">> {
  const found = await db.score.findMany({
    where: { board },
    include: withName,
    orderBy: [{ score: "desc" }, { at: "asc" }, { userId: "asc" }],
    ...pageWindow(page, size),
  });
  const { rows, more } = pageOf(found, size);
  const entries = rows.map((row, place) => toEntry(row, (page - 1) * size + place + 1));

  const best =
    viewerId &&
    (await db.score.findUnique({ where: { userId_board: { userId: viewerId, board } }, include: withName }));
  if (!best) return { entries, own: null, more };
  const { score, at, userId } = best;
  const ahead = await db.score.count({
    where: { board, OR: [{ score: { gt: score } }, { score, at: { lt: at } }, { score, at, userId: { lt: userId } }] },
  });
  return { entries, own: toEntry(best, ahead + 1), more };
}
