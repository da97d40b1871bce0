import type { RouteReply } from "@taoyuan/protocol";
import type { ShownLiveOptions } from "@taoyuan/protocol/quiz";
import type { Db } from "../../platform/database/database.ts";

const LISTED = 10;

export async function pastRounds(db: Db, userId: string): Promise<RouteReply<"GET /quiz/rounds">> {
  const seats = await db.matchPlayer.findMany({
    where: { userId, endedAt: { not: null }, match: { game: "quiz", tableId: { not: null } } },
    select: { matchId: true, endedAt: true, match: { select: { options: true } } },
    orderBy: { endedAt: "desc" },
    take: LISTED,
  });
  const rounds = seats.map(({ matchId, endedAt, match }) => {
    const { bankName = null, form } = match.options as ShownLiveOptions;
    return { match: matchId, bankName, form, endedAt: Number(endedAt) };
  });
  return { rounds };
}
