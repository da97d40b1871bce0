import { type GameId, Refusal, type Table } from "@taoyuan/protocol";
import { eitherBlocked } from "../friends/blocks.ts";
import type { Friends } from "../friends/friends.ts";
import { isShelteredFrom } from "../groups/membership.ts";
import type { Sql } from "../platform/database/sql.ts";
import type { Platform } from "../platform/platform.ts";
import type { RateLimit } from "../platform/rate-limits.ts";
import { takesChallenge } from "./statements.ts";
import type { TableStore } from "./table-store.ts";
import type { Plan, Tables } from "./tables.ts";
import { changeTable } from "./writes/statements.ts";

interface Needs {
  friends: Friends;
  tables: Tables;
  store: TableStore;
}

/** A challenge is part of its table's row, so it lasts as the table does, and its news goes out with the table's. */
export class Challenges {
  readonly #platform: Platform;
  readonly #needs: Needs;
  readonly #toStrangers: RateLimit;

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
    this.#toStrangers = platform.rates.define("challenge", { times: 3, seconds: 600 });
  }

  async make(userId: string, otherId: string, plan: Plan & { game: GameId }): Promise<Table> {
    if (!(await this.#needs.friends.areFriends(userId, otherId))) await this.#toStrangers.spend(`${userId}:${otherId}`);
    // Checked under the challenger's lock, for which a block waits.
    return this.#needs.tables.create([userId], { ...plan, private: true, challenged: otherId }, async (tx) => {
      if (!(await this.#mayChallenge(tx, userId, otherId)))
        throw new Refusal("forbidden", {
          zh: "对方不接受你的挑战",
          en: "This person doesn't take challenges from you",
        });
      if (!this.#platform.presence.isOnline(otherId))
        throw new Refusal("not_ready", { zh: "对方不在线", en: "They are offline" });
    });
  }

  async decline(userId: string, challengerId: string): Promise<void> {
    const from = (await this.#end(challengerId, userId))?.challenged;
    if (from) this.#platform.hub.toUser(challengerId, { type: "friend.declined", from });
  }

  async endBetween(one: string, other: string): Promise<void> {
    await this.#end(one, other);
    await this.#end(other, one);
  }

  /** Returns the table as it was, if there was such a challenge. */
  async #end(challengerId: string, challengedId: string): Promise<Pick<Table, "challenged"> | null> {
    const where = { challengerId, challengedId };
    const table = await this.#platform.db.table.findFirst({
      where,
      select: { id: true, challenged: { select: { id: true, name: true } } },
    });
    if (!table) return null;
    let ended = false;
    await this.#needs.store.edit(table.id, [], async (edit) => {
      const locked = edit.find(table.id);
      ended = locked?.challengerId === challengerId && locked.challengedId === challengedId;
      if (ended) await changeTable(edit.tx, { id: table.id, changes: { challengedId: null } });
    });
    return ended ? table : null;
  }

  async #mayChallenge(tx: Sql, userId: string, otherId: string): Promise<boolean> {
    // A challenge leads to a table with a chat.
    if (await isShelteredFrom(tx, otherId, userId)) return false;
    const takes = await takesChallenge(tx, { fromId: userId, toId: otherId });
    return takes.length > 0 && !(await eitherBlocked(tx, userId, otherId));
  }
}
