import { type GameId, Refusal, type Table } from "@taoyuan/protocol";
import { eitherBlocked } from "../friends/blocks.ts";
import type { Friends } from "../friends/friends.ts";
import { isShelteredFrom } from "../groups/membership.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import type { RateLimit } from "../platform/rate-limits.ts";
import type { TableStore } from "./table-store.ts";
import type { Plan, Tables } from "./tables.ts";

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
    let ended = 0;
    await this.#needs.store.edit(table.id, [], async (edit) => {
      edit.find(table.id);
      ended = (await edit.tx.table.updateMany({ where: { id: table.id, ...where }, data: { challengedId: null } }))
        .count;
    });
    return ended ? table : null;
  }

  async #mayChallenge(tx: Tx, userId: string, otherId: string): Promise<boolean> {
    // A challenge leads to a table with a chat.
    if (await isShelteredFrom(tx, otherId, userId)) return false;
    if (await this.#needs.friends.areFriends(userId, otherId, tx)) return true;
    const isOpen = await tx.user.count({ where: { id: otherId, challenges: "anyone" } });
    return isOpen > 0 && userId !== otherId && !(await eitherBlocked(tx, userId, otherId));
  }
}
