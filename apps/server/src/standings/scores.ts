import { limits, type RouteReply, type ScoreEntry } from "@taoyuan/protocol";
import type { Score } from "../generated/client.ts";
import type { ResultListener } from "../matches/hosted-game.ts";
import type { Db } from "../platform/database/database.ts";
import { prepared } from "../platform/database/sql.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";

const SIZE = limits.standingsPage;
const withName = { user: { select: { name: true } } } as const;

const RECORD = prepared(
  "record score",
  `INSERT INTO "Score" AS best (board, "userId", score, detail, "matchId", at)
   VALUES ($1, $2, $3, $4::text::jsonb, $5, $6)
   ON CONFLICT ("userId", board) DO UPDATE
   SET score = excluded.score, detail = excluded.detail, "matchId" = excluded."matchId", at = excluded.at
   WHERE best.score < excluded.score`,
);

/** Keeps each player's best run on each board. */
export const recordScores: ResultListener = async (tx, { id: matchId, at, seats }) => {
  for (const { userId, standing } of seats) {
    if (!userId || !standing?.record) continue;
    const { board, score, detail } = standing.record;
    await tx.query(RECORD, [board, userId, score, JSON.stringify(detail), matchId, at]);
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
): Promise<RouteReply<"GET /leaderboards/scores">> {
  const found = await db.score.findMany({
    where: { board },
    include: withName,
    orderBy: [{ score: "desc" }, { at: "asc" }, { userId: "asc" }],
    ...pageWindow(page, SIZE),
  });
  const { rows, more } = pageOf(found, SIZE);
  const entries = rows.map((row, place) => toEntry(row, (page - 1) * SIZE + place + 1));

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
