import { createHmac } from "node:crypto";
import type { GameId, RouteReply } from "@taoyuan/protocol";
import type { Common } from "../matches/hosted-game.ts";
import type { Platform } from "../platform/platform.ts";
import { storedSecret } from "../platform/stored-secret.ts";

type Standing = RouteReply<"GET /24/daily">;

/** A game's puzzle of the day: one seed for the whole hall, one try for each account, closed until the day ends. */
export class DailyPuzzle {
  readonly #platform: Platform;
  readonly #game: GameId;
  readonly #boardOf: (day: string) => string;

  constructor(platform: Platform, game: GameId, boardOf: (day: string) => string) {
    this.#platform = platform;
    this.#game = game;
    this.#boardOf = boardOf;
  }

  async deal(): Promise<{ day: string; common: Common }> {
    const { day, once, end } = this.#today();
    const { chance, db } = this.#platform;
    const seed = createHmac("sha256", chance.dailySecret ?? (await storedSecret(db, "daily_secret")))
      .update(once)
      .digest("hex");
    return { day, common: { seed, once, sealedUntil: end } };
  }

  /** Today's puzzle as it stands for a user or a visitor. */
  async describe(userId: string | undefined): Promise<Standing> {
    const { day, once, end } = this.#today();
    const seat = userId ? await this.#platform.db.matchPlayer.findFirst({ where: { userId, once } }) : null;
    const own = seat && { match: seat.matchId, ended: seat.endedAt !== null };
    return { day, board: this.#boardOf(day), endsAt: end.getTime(), own };
  }

  #today(): { day: string; once: string; end: Date } {
    const { calendar } = this.#platform;
    const now = Date.now();
    const day = calendar.day(now);
    return { day, once: `${this.#game}:${day}`, end: calendar.endOfDay(now) };
  }
}
