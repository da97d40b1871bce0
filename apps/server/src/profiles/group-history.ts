import { limits, type RouteReply } from "@taoyuan/protocol";
import { requireRole } from "../groups/membership.ts";
import { toInfo, toSheet, withPlayers } from "../matches/sheet.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";

export async function pastMatchesOfGroup(
  db: Db,
  groupId: string,
  page: number,
  viewerId: string,
): Promise<RouteReply<"GET /groups/:id/matches">> {
  await requireRole(db, groupId, viewerId);
  const found = await db.match.findMany({
    where: { groupId, endedAt: { not: null }, OR: [{ private: false }, { players: { some: { userId: viewerId } } }] },
    include: withPlayers,
    orderBy: { endedAt: "desc" },
    ...pageWindow(page, limits.historyPage),
  });
  const { rows, more } = pageOf(found, limits.historyPage);
  const matches = rows.map(toSheet).flatMap((sheet) => {
    const { result, endedAt } = sheet;
    return result && endedAt ? { ...toInfo(sheet), result, endedAt: endedAt.getTime() } : [];
  });
  return { matches, more };
}
