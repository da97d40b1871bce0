import { eventsFor } from "@taoyuan/game";
import { type MatchRecord, type MatchSync, Refusal, type RunningMatch, type Seat } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import type { Command } from "./commands.ts";
import type { FindGame } from "./hosted-game.ts";
import type { Journal } from "./journal.ts";
import { foldRows } from "./position.ts";
import { admit, requireSeat, type Sheet, toInfo, toSheet, withPlayers } from "./sheet.ts";

/** Matches as they are stored. It reads events and runs no rules, so a replay outlives a change of rules. */
export class Archive {
  readonly #db: Db;
  readonly #journal: Journal;
  readonly #findGame: FindGame;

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

  /** `asSeat` asks for the events as that seat saw them, in place of all of them. */
  async record(id: string, userId: string | null, asSeat: Seat | undefined): Promise<MatchRecord> {
    const sheet = await this.sheet(id);
    const ownSeat = admit(sheet, { userId, watching: null });
    const { result, endedAt, sealedUntil, seed, version } = sheet;
    const cover = { ...toInfo(sheet), result, endedAt: endedAt?.getTime() ?? null };
    if (!result || (sealedUntil && sealedUntil > new Date())) return cover;

    const rows = await this.#journal.read(id);
    const told = rows.flatMap((row) => row.told);
    if (this.#findGame(sheet.game).confidential) return { ...cover, version, events: eventsFor(told, ownSeat) };
    const events = asSeat === undefined ? told.map(({ event }) => event) : eventsFor(told, asSeat);
    return { ...cover, seed, version, inputs: rows.map((row) => row.input), events };
  }

  /** Answers a command to a match that has ended. */
  async answer(id: string, command: Command): Promise<MatchSync> {
    const sheet = await this.sheet(id);
    if (command.kind !== "sync") {
      if (command.kind !== "join") requireSeat(sheet, command.userId);
      throw new Refusal("stale_prompt", "the match has ended");
    }
    const seat = admit(sheet, command.viewer);
    const rows = await this.#journal.read(id);
    return {
      ...foldRows(this.#findGame(sheet.game).game, rows, seat, command.since),
      seat,
      prompt: null,
      result: sheet.result,
      clock: (sheet.endedAt?.getTime() ?? 0) - (rows.at(-1)?.input.at ?? 0),
      info: toInfo(sheet),
      status: { away: [], drawOffers: [], drawable: false, paused: false },
    };
  }
}
