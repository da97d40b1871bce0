import type { Prisma } from "../generated/client.ts";
import { inBatches } from "../platform/batches.ts";
import { DAY, HOUR, MINUTE } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import { backUpDaily, clearDrafts } from "./daily-backup.ts";

const daysAgo = ({ trustedTime }: Platform, days: number): Date => new Date(trustedTime.now() - days * DAY);

/** Hands over a table's rows a batch at a time, so that no query has to search past all the rows that stay. */
async function walk<Row>(
  { chores }: Platform,
  next: (take: number, last: Row | undefined) => Promise<Row[]>,
  visit: (rows: Row[]) => unknown,
): Promise<void> {
  let last: Row | undefined;
  await inBatches(
    async (size) => {
      const rows = await next(size, last);
      await visit(rows);
      last = rows.at(-1);
      return rows.length;
    },
    { most: 500, signal: chores.signal },
  );
}

const orderBy = { id: "asc" } as const;

/** A message stays while it is unread, or while a report about it is open. */
export function pruneChat(platform: Platform, days: number): Promise<void> {
  const { chatMessage } = platform.db;
  const due = { at: { lt: daysAgo(platform, days) }, unread: false, reports: { none: { open: true } } };
  return walk<{ id: number }>(
    platform,
    (take, last) => chatMessage.findMany({ where: { id: { gt: last?.id } }, select: { id: true }, orderBy, take }),
    (rows) => chatMessage.deleteMany({ where: { id: { in: rows.map(({ id }) => id) }, ...due } }),
  );
}

/** Games of one person against bots. What they earned stays in the ledger. */
export async function pruneBotGames(platform: Platform, days: number): Promise<void> {
  const { db, chores } = platform;
  const cutoff = daysAgo(platform, days);
  const select = { id: true, endedAt: true, players: { select: { bot: true } } } as const;
  const old: string[] = [];
  await walk<Prisma.MatchGetPayload<{ select: typeof select }>>(
    platform,
    (take, last) => db.match.findMany({ where: { id: { gt: last?.id } }, select, orderBy, take }),
    (matches) => {
      for (const { id, endedAt, players } of matches) {
        const people = players.filter(({ bot }) => !bot).length;
        if (endedAt && endedAt < cutoff && people === 1 && players.length > 1) old.push(id);
      }
    },
  );
  await inBatches(
    async (size) => {
      const ids = { in: old.splice(0, size) };
      await db.$transaction([
        // The match first, as packing locks it, so that the two can't deadlock.
        db.match.deleteMany({ where: { id: ids } }),
        db.journalRow.deleteMany({ where: { matchId: ids } }),
      ]);
      return ids.in.length;
    },
    { first: 1, most: 10, signal: chores.signal },
  );
}

async function isAnyonePlaying({ db, presence }: Platform): Promise<boolean> {
  const where = { userId: { in: presence.userIds() }, endedAt: null };
  return (await db.matchPlayer.count({ where })) > 0;
}

export function keepHouse(platform: Platform): void {
  const { config, chores, upkeep } = platform;
  const { BACKUPS_KEPT, PRUNE_CHAT_DAYS, PRUNE_BOT_GAMES_DAYS } = config;
  if (upkeep) {
    chores.every(2 * MINUTE, "vacuum", () => upkeep.vacuum(() => isAnyonePlaying(platform), chores.signal));
    void chores.run("clear unfinished backups", () => clearDrafts(platform));
    // Often enough for a hall that is open for one lesson a day.
    if (BACKUPS_KEPT) chores.every(15 * MINUTE, "daily backup", () => backUpDaily(platform));
  }
  if (PRUNE_CHAT_DAYS) chores.every(HOUR, "prune chat", () => pruneChat(platform, PRUNE_CHAT_DAYS));
  if (PRUNE_BOT_GAMES_DAYS)
    chores.every(HOUR, "prune games against bots", () => pruneBotGames(platform, PRUNE_BOT_GAMES_DAYS));
}
