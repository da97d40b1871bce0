import type { Terms } from "@taoyuan/game";
import { type QueuePlace, Refusal } from "@taoyuan/protocol";
import { blocksAmong } from "../friends/blocks.ts";
import type { Prisma, QueueEntry } from "../generated/client.ts";
import { SECOND } from "../platform/calendar.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { lockUsers } from "../platform/statements.ts";
import { NEWCOMER } from "../standings/glicko2.ts";
import { UNKNOWN } from "../standings/team-ratings.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableGames } from "../tables/table-games.ts";
import type { Tables } from "../tables/tables.ts";
import { leaveQueue } from "../tables/writes/statements.ts";
import { fullTables, type Seating, tablesToFill, type Waiting } from "./pairing.ts";
import { holdPlaces, readApplicant, takePlace } from "./statements.ts";

const PAIR_EVERY_MS = SECOND;
/** Tables opened side by side. One at a time, a busy node falls behind, and many would leave no connection for results. */
const AT_ONCE = 3;
export const BOT_OFFER_MS = 20 * SECOND;
/** Long enough for a reload or a tunnel. Nobody is paired while away. */
export const PLACE_KEPT_MS = 30 * SECOND;

interface Needs {
  tables: Tables;
  games: TableGames;
  switches: Switches;
}

export function toPlace({
  mode,
  since,
  botOffered,
  fillSince,
}: Pick<QueueEntry, "mode" | "since" | "botOffered" | "fillSince">): QueuePlace {
  return { mode, since: since.getTime(), alone: botOffered, filling: fillSince !== null };
}

const idsOf = (entries: { userId: string }[]): string[] => entries.map(({ userId }) => userId);

/** The queue for duels. Every node pairs; whichever finds all the entries under their owners' locks seats them. */
export class Queue {
  readonly #platform: Platform;
  readonly #needs: Needs;

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
    platform.chores.every(PAIR_EVERY_MS, "pair the queue", () => this.#pair());
  }

  readonly handlers: HandlersFor<`queue.${string}`> = {
    "queue.join": async ({ options }, { userId }) => ({ since: (await this.#join(userId, options.mode)).since }),
    "queue.fill": (_, { userId }) => this.#fill(userId).then(() => ({})),
    "queue.leave": (_, { userId }) => this.leave([userId]).then(() => ({})),
  };

  async leave(userIds: string[]): Promise<void> {
    if (!userIds.length) return;
    for (const { userId } of await leaveQueue(this.#platform.sql, { userIds })) this.#tell(userId, null);
  }

  async #join(userId: string, mode: string): Promise<QueuePlace> {
    this.#needs.switches.requireNewGames("duel");
    const { queued, ratable, ladder } = this.#termsOf(mode);
    if (!queued) throw new Refusal("invalid_request", "options.mode: the queue doesn't take this mode");
    const [entry] = await this.#platform.sql.transaction(async (tx) => {
      const [, [user]] = await Promise.all([
        lockUsers(tx, { ids: [userId] }),
        readApplicant(tx, { userId, ladder: ladder ?? null }),
      ]);
      if (ratable && user?.isGuest) throw new Refusal("password_needed");
      if (user?.isPlaying) throw new Refusal("in_match");
      const rating = ratable ? Math.round(user?.rating ?? (ladder ? UNKNOWN : NEWCOMER).rating) : 0;
      return takePlace(tx, { userId, mode, rating, now: new Date() });
    });
    if (!entry) throw new Refusal("not_found");
    const place = toPlace(entry);
    this.#tell(userId, place);
    return place;
  }

  #termsOf(mode: string): Terms {
    return this.#needs.tables.termsOf({ game: "duel", options: { mode } });
  }

  /** The others who wait for that mode get the offer at once, so that they can come along. */
  async #fill(userId: string): Promise<void> {
    const { db } = this.#platform;
    const entry = await db.queueEntry.findUnique({ where: { userId } });
    if (!entry?.botOffered) throw new Refusal("not_ready", "bots are offered after a wait in the queue");
    const where = { userId, fillSince: null };
    for (const agreed of await db.queueEntry.updateManyAndReturn({ where, data: { fillSince: new Date() } }))
      this.#tell(userId, toPlace(agreed));
    await this.#offerBots({ mode: entry.mode });
  }

  async #offerBots(where: Prisma.QueueEntryWhereInput): Promise<void> {
    const { db, hub } = this.#platform;
    const data = { botOffered: true };
    for (const entry of await db.queueEntry.updateManyAndReturn({ where: { ...where, botOffered: false }, data })) {
      this.#tell(entry.userId, toPlace(entry));
      hub.toUser(entry.userId, { type: "queue.alone" });
    }
  }

  async #pair(): Promise<void> {
    const { db } = this.#platform;
    const entries = await db.queueEntry.findMany();
    if (!entries.length) return;
    if (!this.#needs.switches.takesNewGames("duel")) return this.leave(idsOf(entries));
    const now = Date.now();
    await this.#restartWaits(entries, now);
    const waiting = await this.#callRoll(entries, now);

    const blocks = await blocksAmong(this.#platform.sql, idsOf(waiting));
    const barred = new Set(blocks.flatMap(({ byId, targetId }) => [`${byId} ${targetId}`, `${targetId} ${byId}`]));
    const sizes = new Map(
      [...new Set(waiting.map(({ mode }) => mode))].map((mode) => [mode, this.#termsOf(mode).seats.max]),
    );
    const seating: Seating = {
      now,
      seatsOf: (mode) => sizes.get(mode) ?? 0,
      mayMeet: (one, other) => !barred.has(`${one} ${other}`),
    };
    const full = fullTables(waiting, seating);
    const seated = new Set(full.flat());
    const filled = tablesToFill(
      waiting.filter((entry) => !seated.has(entry)),
      seating,
    );
    const groups = [...full, ...filled];
    const { chores } = this.#platform;
    const seat = (group: Waiting[]): Promise<void> => chores.run("seat a table", () => this.#seat(group, seating));
    while (groups.length) await Promise.all(groups.splice(0, AT_ONCE).map(seat));
    await this.#offerBots({ since: { lt: new Date(now - BOT_OFFER_MS) } });
  }

  /** After the clock steps back, a wait would stand still until it had caught up. */
  async #restartWaits(entries: QueueEntry[], now: number): Promise<void> {
    const ahead = entries.filter(({ since }) => since.getTime() > now + PAIR_EVERY_MS);
    if (!ahead.length) return;
    const restarted = await this.#platform.db.queueEntry.updateManyAndReturn({
      where: { userId: { in: idsOf(ahead) } },
      data: { since: new Date(now) },
    });
    for (const entry of restarted) this.#tell(entry.userId, toPlace(entry));
  }

  /** Returns those who are here, and forgets those who have been away too long. */
  async #callRoll(entries: QueueEntry[], now: number): Promise<QueueEntry[]> {
    const { db, presence } = this.#platform;
    const here = entries.filter(({ userId }) => presence.isOnline(userId));
    const away = entries.filter(({ userId }) => !presence.isOnline(userId));
    async function mark(some: QueueEntry[], awaySince: Date | null): Promise<void> {
      if (some.length) await db.queueEntry.updateMany({ where: { userId: { in: idsOf(some) } }, data: { awaySince } });
    }
    await mark(
      here.filter(({ awaySince }) => awaySince),
      null,
    );
    await mark(
      away.filter(({ awaySince }) => !awaySince || awaySince.getTime() > now),
      new Date(now),
    );
    await this.leave(idsOf(away.filter(({ awaySince }) => awaySince && now - awaySince.getTime() > PLACE_KEPT_MS)));
    return here;
  }

  async #seat(group: Waiting[], { seatsOf }: Seating): Promise<void> {
    const { tables, games } = this.#needs;
    const mode = group[0]?.mode ?? "";
    // In order of rating, two against two has the best and the worst on one side.
    const people = idsOf(group.length > 2 ? group.toSorted((a, b) => b.rating - a.rating) : group);
    const bots = seatsOf(mode) - people.length;
    try {
      const table = await tables.create(people, { game: "duel", options: { mode }, bots }, async (tx) => {
        const held = await holdPlaces(tx, { userIds: people, mode, withBots: bots > 0 });
        if (held.length < people.length) throw new Refusal("not_ready");
      });
      await games.start(table.host ?? "", table.id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // one of them left, or another node was quicker
    }
  }

  #tell(userId: string, place: QueuePlace | null): void {
    this.#platform.hub.toUser(userId, { type: "queue.update", place });
  }
}
