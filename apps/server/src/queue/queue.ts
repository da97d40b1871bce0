import { Refusal } from "@taoyuan/protocol";
import { blocksAmong } from "../friends/blocks.ts";
import { SECOND } from "../platform/calendar.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { NEWCOMER } from "../standings/glicko2.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableGames } from "../tables/table-games.ts";
import type { Tables } from "../tables/tables.ts";
import { pairUp, type Waiting } from "./pairing.ts";

const PAIR_EVERY_MS = SECOND;
export const BOT_OFFER_MS = 20 * SECOND;

interface Needs {
  tables: Tables;
  games: TableGames;
  switches: Switches;
}

/** The queue for rated duels. Every node pairs; whichever deletes both entries seats the two. */
export function openQueue(platform: Platform, { tables, games, switches }: Needs): HandlersFor<`queue.${string}`> {
  const { db, hub, presence, chores } = platform;

  async function seat([one, other]: [Waiting, Waiting]): Promise<void> {
    const people = [one.userId, other.userId];
    try {
      const table = await tables.create(people, { game: "duel", options: { mode: one.mode } }, async (tx) => {
        const { count } = await tx.queueEntry.deleteMany({ where: { userId: { in: people }, mode: one.mode } });
        if (count < people.length) throw new Refusal("not_ready");
      });
      await games.start(one.userId, table.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // one of them left, or another node was quicker
    }
  }

  async function pair(): Promise<void> {
    const entries = await db.queueEntry.findMany({
      include: { user: { select: { seat: { select: { table: true } } } } },
    });
    if (!entries.length) return;
    const now = Date.now();
    const waiting = entries.filter(({ userId, user }) => presence.isOnline(userId) && !user.seat?.table.matchId);
    // News of someone's socket may still be on its way from another node.
    const gone = entries.filter((entry) => !waiting.includes(entry) && now - entry.since.getTime() > 5 * SECOND);
    if (gone.length) await db.queueEntry.deleteMany({ where: { userId: { in: gone.map(({ userId }) => userId) } } });

    const blocks = await blocksAmong(
      db,
      waiting.map(({ userId }) => userId),
    );
    const barred = new Set(blocks.flatMap(({ byId, targetId }) => [`${byId} ${targetId}`, `${targetId} ${byId}`]));
    for (const couple of pairUp(waiting, now, (one, other) => !barred.has(`${one} ${other}`))) await seat(couple);

    const alone = await db.queueEntry.updateManyAndReturn({
      where: { botOffered: false, since: { lt: new Date(now - BOT_OFFER_MS) } },
      data: { botOffered: true },
    });
    for (const { userId } of alone) hub.toUser(userId, { type: "queue.alone" });
  }

  chores.every(PAIR_EVERY_MS, "pair the queue", pair);

  return {
    async "queue.join"({ game, options: { mode } }, { userId }) {
      switches.requireNewGames(game);
      const user = await db.user.findUniqueOrThrow({
        where: { id: userId },
        include: { rating: true, queueEntry: true, seat: { include: { table: true } } },
      });
      if (!user.passwordHash) throw new Refusal("password_needed");
      if (user.seat?.table.matchId) throw new Refusal("in_match");
      // A second tab, or a reconnection, keeps the place.
      const since = user.queueEntry?.mode === mode ? user.queueEntry.since : new Date();
      const entry = { mode, since, rating: Math.round(user.rating?.rating ?? NEWCOMER.rating), botOffered: false };
      await db.queueEntry.upsert({ where: { userId }, create: { userId, ...entry }, update: entry });
      return { since: since.getTime() };
    },
    async "queue.leave"(_, { userId }) {
      await db.queueEntry.deleteMany({ where: { userId } });
      return {};
    },
  };
}
