import { createHmac } from "node:crypto";
import type { GameId } from "@taoyuan/protocol";
import type { Common } from "../matches/hosted-game.ts";
import type { Platform } from "../platform/platform.ts";
import { storedSecret } from "../platform/stored-secret.ts";

/** Today's puzzle of a game: one seed for the whole hall, one try for each account, closed until the day ends. */
export async function dailyPuzzle({ db, calendar }: Platform, game: GameId): Promise<{ day: string; common: Common }> {
  const now = Date.now();
  const day = calendar.day(now);
  const once = `${game}:${day}`;
  const seed = createHmac("sha256", await storedSecret(db, "daily_secret"))
    .update(once)
    .digest("hex");
  return { day, common: { seed, once, sealedUntil: calendar.endOfDay(now) } };
}
