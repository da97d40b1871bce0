import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DAY, HOUR, MINUTE } from "../platform/calendar.ts";
import type { Db } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import { writeBackup } from "./backup.ts";

const PRUNED_AT_ONCE = 200;
const DAILY = /^taoyuan-\d{4}-\d\d-\d\d\.backup$/;

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY);

/** Makes today's backup if there is none yet, and only then removes the oldest. */
export async function backUpDaily({ config, db, calendar }: Platform): Promise<void> {
  const folder = join(config.DATA_DIR, "backups");
  const file = join(folder, `taoyuan-${calendar.day(Date.now())}.backup`);
  if (existsSync(file)) return;
  mkdirSync(folder, { recursive: true });
  await writeBackup(db, file);
  const backups = readdirSync(folder).filter((name) => DAILY.test(name));
  for (const name of backups.sort().slice(0, -config.BACKUPS_KEPT)) rmSync(join(folder, name));
}

/** In small steps, so that moves get their turn in between. */
async function inSteps<Id>(find: () => Promise<{ id: Id }[]>, remove: (ids: Id[]) => Promise<unknown>): Promise<void> {
  for (let found = await find(); found.length; found = await find()) {
    await remove(found.map(({ id }) => id));
    await new Promise(setImmediate);
  }
}

/** A message stays while it is unread, or while a report about it is open. */
export function pruneChat(db: Db, days: number): Promise<void> {
  const where = { at: { lt: daysAgo(days) }, unread: false, reports: { none: { open: true } } };
  return inSteps(
    () => db.chatMessage.findMany({ where, select: { id: true }, take: PRUNED_AT_ONCE }),
    (ids) => db.chatMessage.deleteMany({ where: { id: { in: ids } } }),
  );
}

/** Games of one person against bots. What they earned stays in the ledger. */
export function pruneBotGames(db: Db, days: number): Promise<void> {
  return inSteps(
    () => db.$queryRaw<{ id: string }[]>`
      SELECT id FROM "Match" WHERE "endedAt" < ${daysAgo(days)}
      AND (SELECT count(bot) > 0 AND count(*) - count(bot) = 1 FROM "MatchPlayer" WHERE "matchId" = id)
      LIMIT ${PRUNED_AT_ONCE / 10}`,
    (ids) =>
      db.$transaction(async (tx) => {
        await tx.journalRow.deleteMany({ where: { matchId: { in: ids } } });
        await tx.match.deleteMany({ where: { id: { in: ids } } });
      }),
  );
}

export function keepHouse(platform: Platform): void {
  const { config, chores, db } = platform;
  const { DATABASE_URL, BACKUPS_KEPT, PRUNE_CHAT_DAYS, PRUNE_BOT_GAMES_DAYS } = config;
  // Often enough for a hall that is open for one lesson a day.
  if (!DATABASE_URL && BACKUPS_KEPT) chores.every(15 * MINUTE, "daily backup", () => backUpDaily(platform));
  if (PRUNE_CHAT_DAYS) chores.every(HOUR, "prune chat", () => pruneChat(db, PRUNE_CHAT_DAYS));
  if (PRUNE_BOT_GAMES_DAYS)
    chores.every(HOUR, "prune games against bots", () => pruneBotGames(db, PRUNE_BOT_GAMES_DAYS));
}
