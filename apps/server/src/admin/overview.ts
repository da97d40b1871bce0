import type { Overview } from "@taoyuan/protocol";
import { withPlayers } from "../matches/sheet.ts";
import type { Platform } from "../platform/platform.ts";
import { EVERYONE } from "../platform/socket/hub.ts";
import type { TableStore } from "../tables/table-store.ts";

const MOST_LISTED = 200;

/** Returns the function that takes a look at the hall. Its `busy` is over the time since the last look. */
export function watchOverHall({ db, presence, hub }: Platform, tables: TableStore): () => Promise<Overview> {
  let lastLook = performance.eventLoopUtilization();

  return async () => {
    const { utilization: busy } = performance.eventLoopUtilization(lastLook);
    lastLook = performance.eventLoopUtilization();
    const users = await db.user.findMany({
      where: { id: { in: presence.userIds().slice(-MOST_LISTED) } },
      select: { id: true, name: true },
      orderBy: { name: "asc" },
    });
    const running = { leaseId: { not: null }, endedAt: null };
    const matches = await db.match.findMany({
      where: { ...running, groupId: null },
      include: withPlayers,
      orderBy: { startedAt: "desc" },
      take: MOST_LISTED,
    });
    const list = matches.map(({ id, game, tableId, players, startedAt }) => {
      return {
        id,
        game,
        table: tableId,
        players: players.flatMap(({ user }) => user?.name ?? []),
        startedAt: startedAt.getTime(),
      };
    });
    return {
      online: { total: presence.count, users },
      tables: await tables.list("occupied", MOST_LISTED),
      matches: { total: await db.match.count({ where: running }), list },
      openReports: await db.report.count({ where: { open: true } }),
      load: {
        sockets: hub.followersHere(EVERYONE),
        memoryBytes: process.memoryUsage.rss(),
        busy,
        startedAt: Math.round(performance.timeOrigin),
      },
    };
  };
}
