import type { Match } from "@taoyuan/game";
import type { Result, Seat } from "@taoyuan/protocol";
import type { Platform } from "../platform/platform.ts";
import type { Finished, ResultListener } from "./hosted-game.ts";
import type { Journal, Row } from "./journal.ts";
import type { Sheet } from "./sheet.ts";
import { storeEnding } from "./sheet-store.ts";

function outcomeOf({ winners }: Result, seat: Seat, seats: number): "win" | "loss" | "draw" {
  if (!winners.length && seats > 1) return "draw";
  return winners.includes(seat) ? "win" : "loss";
}

/** Commits a match's last row, its result and all that follows from it in one transaction, so exactly once. */
export class Results {
  readonly #platform: Platform;
  readonly #journal: Journal;
  readonly #listeners: ResultListener[] = [];

  constructor(platform: Platform, journal: Journal) {
    this.#platform = platform;
    this.#journal = journal;
  }

  /** Listeners run in the order given. */
  listen(listener: ResultListener): void {
    this.#listeners.push(listener);
  }

  /** `rules` is null for a match that the hall aborted. */
  async commit(sheet: Sheet, row: Row, result: Result, rules: Match | null, leaseId: string): Promise<void> {
    const { sql, chores } = this.#platform;
    const { id, game, tableId, origin } = sheet;
    const at = new Date();
    const rated = sheet.rated && rules !== null;
    const ends = sheet.players.map(({ bot }, seat) => ({
      bot,
      outcome: rules && outcomeOf(result, seat, sheet.players.length),
      standing: rules && { ...rules.standing(seat), ...(sheet.terms.practice && { played: false }) },
    }));

    const followUps = await sql.transaction(async (tx) => {
      await this.#journal.appendWithin(tx, [row], leaseId);
      const people = await storeEnding(tx, { id, at, result, rated, seats: ends });
      const seats = ends.map((end, seat) => ({ ...end, userId: people.get(seat) ?? null }));
      const finished: Finished = {
        id,
        game,
        options: sheet.options,
        tableId,
        groupId: sheet.groupId,
        origin,
        rated,
        ladder: sheet.terms.ladder,
        rewarded: sheet.rewarded,
        result,
        at,
        seats,
      };
      const followUps = [];
      for (const listener of this.#listeners) followUps.push(await listener(tx, finished));
      return followUps;
    });
    for (const followUp of followUps) if (followUp) void chores.run("after a result", followUp);
  }
}
