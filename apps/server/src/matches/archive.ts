import { setImmediate as nextTurn } from "node:timers/promises";
import { eventsFor, type Input } from "@taoyuan/game";
import { type MatchRecord, type MatchSync, Refusal, type RunningMatch, type Seat } from "@taoyuan/protocol";
import { LRUCache } from "lru-cache";
import pLimit from "p-limit";
import { requireRole } from "../groups/membership.ts";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import type { Command } from "./commands.ts";
import type { FindGame } from "./hosted-game.ts";
import type { Journal, Row } from "./journal.ts";
import { admit, isSealed, requireSeat, type Sheet, seatOf, toInfo, toSheet, withPlayers } from "./sheet.ts";
import { eventsOf, Views } from "./views.ts";

/** A class asks for its round all at once, so finished matches are kept for a moment, up to so many rows in all. */
const KEPT = { rows: 30_000, ms: 10_000 };

type RecordQuery = { seat?: Seat; key?: string };
type Story = { rows: Row[]; views: Views };

/** Matches as they are stored. It reads events and runs no rules, so a replay outlives a change of rules. */
export class Archive {
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #findGame: FindGame;
  readonly #stories = new LRUCache<string, Story>({
    maxSize: KEPT.rows,
    sizeCalculation: ({ rows }) => Math.min(KEPT.rows, rows.length + 1),
    ttl: KEPT.ms,
    ttlAutopurge: true,
  });
  readonly #inTurn = pLimit(1);

  constructor(db: Db, journal: Journal, findGame: FindGame) {
    this.#db = db;
    this.#journal = journal;
    this.#findGame = findGame;
  }

  async sheet(id: string): Promise<Sheet> {
    const stored = await this.#db.match.findUnique({ where: { id }, include: withPlayers });
    if (!stored) throw new Refusal("not_found");
    return toSheet(stored);
  }

  async runningOf(userId: string): Promise<RunningMatch[]> {
    const seats = await this.#db.matchPlayer.findMany({
      where: { userId, endedAt: null },
      select: { match: { select: { id: true, game: true, tableId: true } } },
      orderBy: { match: { startedAt: "desc" } },
    });
    return seats.map(({ match: { id, game, tableId } }) => ({ id, game, table: tableId }));
  }

  /** The user's running try at something that may be played once. */
  async runningTry(userId: string, once: string): Promise<string | null> {
    return (await this.#db.matchPlayer.findFirst({ where: { userId, once, endedAt: null } }))?.matchId ?? null;
  }

  /** `seat` asks for the events as that seat saw them, in place of all of them. */
  async record(id: string, userId: string | null, { seat: asSeat, key }: RecordQuery = {}): Promise<MatchRecord> {
    const sheet = await this.sheet(id);
    const { result, endedAt, seed, version, shareKey } = sheet;
    const hasKey = key !== undefined && key === shareKey;
    const ownSeat = hasKey ? seatOf(sheet, userId) : await admit(this.#db, sheet, { userId, watching: null });
    const cover: MatchRecord = {
      ...toInfo(sheet),
      result,
      endedAt: endedAt?.getTime() ?? null,
      private: sheet.private,
      group: sheet.groupId ?? undefined,
    };
    if (ownSeat !== null) cover.key = shareKey ?? undefined;
    // A private table's id is the key to its seats and its chat.
    else if (sheet.private) cover.table = null;
    if (!result || isSealed(sheet)) return cover;

    const { rows } = await this.#story(sheet);
    const told = rows.flatMap((row) => row.told);
    if (this.#findGame(sheet.game).confidential) return { ...cover, version, events: eventsFor(told, ownSeat) };
    const events = asSeat === undefined ? told.map(({ event }) => event) : eventsFor(told, asSeat);
    return { ...cover, seed, version, inputs: rows.map((row) => row.input), events };
  }

  /** The key to a player's private match, which is made the first time that one of them asks. */
  async share(id: string, userId: string): Promise<string | null> {
    const sheet = await this.#ownSheet(id, userId);
    if (!this.#findGame(sheet.game).shareable) throw new Refusal("forbidden", "this game has no replay to share");
    if (sheet.groupId)
      throw new Refusal("forbidden", { zh: "群组的对局只有成员能看", en: "A group's games show only to its members" });
    if (!sheet.result) throw new Refusal("in_match");
    if (!sheet.private) return null;
    await this.#db.match.updateMany({ where: { id, shareKey: null }, data: { shareKey: newId() } });
    return (await this.#db.match.findUniqueOrThrow({ where: { id } })).shareKey;
  }

  async unshare(id: string, userId: string): Promise<void> {
    await this.#ownSheet(id, userId);
    await this.#db.match.updateMany({ where: { id }, data: { shareKey: null } });
  }

  /** To an outsider, a group's match doesn't exist. */
  async requireKnown(id: string, userId: string): Promise<void> {
    const sheet = await this.sheet(id);
    if (sheet.groupId && seatOf(sheet, userId) === null) await requireRole(this.#db, sheet.groupId, userId);
  }

  /** A finished match that the user played, and that keeps no secret from them any longer. */
  async ownFinished(id: string, userId: string): Promise<{ sheet: Sheet; seat: Seat }> {
    const sheet = await this.#ownSheet(id, userId);
    if (!sheet.result) throw new Refusal("in_match");
    if (isSealed(sheet))
      throw new Refusal("forbidden", {
        zh: "每日一题要等今天过后才能复盘",
        en: "A daily puzzle opens when its day is over",
      });
    return { sheet, seat: requireSeat(sheet, userId) };
  }

  /** All that the rules were given. */
  async inputsOf(sheet: Sheet): Promise<Input[]> {
    return (await this.#story(sheet)).rows.flatMap(({ input }) => (input.type === "abort" ? [] : input));
  }

  async #ownSheet(id: string, userId: string): Promise<Sheet> {
    const sheet = await this.sheet(id);
    await admit(this.#db, sheet, { userId, watching: null });
    requireSeat(sheet, userId);
    return sheet;
  }

  /** Answers a command to a match that has ended. */
  async answer(id: string, command: Command): Promise<MatchSync> {
    const sheet = await this.sheet(id);
    if (command.kind !== "sync") {
      if ("userId" in command) requireSeat(sheet, command.userId);
      throw new Refusal("stale_prompt", "the match has ended");
    }
    const seat = await admit(this.#db, sheet, command.viewer);
    const { rows, views } = await this.#story(sheet);
    return {
      seq: rows.length,
      view: views.of(seat, rows),
      events: eventsOf(rows.slice(command.since), seat),
      seat,
      prompt: null,
      result: sheet.result,
      clock: (sheet.endedAt?.getTime() ?? 0) - (rows.at(-1)?.input.at ?? 0),
      info: toInfo(sheet),
      status: { away: [], drawOffers: [], drawable: false, paused: false },
    };
  }

  /** A finished match's rows. Callers get them one in each turn of the event loop, so that a crowd holds up no move. */
  #story(sheet: Sheet): Promise<Story> {
    const { id, game, sealedUntil } = sheet;
    return this.#inTurn(async () => {
      await nextTurn();
      const unsealed = sealedUntil !== null && !isSealed(sheet);
      const key = `${id} ${unsealed}`;
      const kept = this.#stories.get(key);
      if (kept) return kept;
      const rows = await this.#journal.read(id);
      // A daily puzzle has one player, and keeps its solution from them only until the day is over.
      if (unsealed) for (const row of rows) row.told = row.told.map(({ event }) => ({ event }));
      const story = { rows, views: new Views(this.#findGame(game).game) };
      this.#stories.set(key, story);
      return story;
    });
  }
}
