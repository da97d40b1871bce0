import { Refusal, type Table, type UserRef } from "@taoyuan/protocol";
import type { Subscription } from "../platform/bus/bus.ts";
import type { Platform } from "../platform/platform.ts";
import { TABLES_CHANGED, type TableStore } from "../tables/table-store.ts";

/** `table` is null once it has closed. */
function stateOf(table: Table | null, challengerId: string, friendId: string): "open" | "accepted" | "withdrawn" {
  const sits = (userId: string): boolean => table?.seats.some((seat) => seat?.user?.id === userId) ?? false;
  if (sits(friendId)) return "accepted";
  return sits(challengerId) && (!table?.match || table.latecomers) ? "open" : "withdrawn";
}

/**
 * Delivers challenges, and takes them back. The friend neither sits at the table nor watches it, so the node that
 * delivered a challenge watches for them, for no longer than the challenger sits there.
 */
export class Challenges {
  readonly #platform: Platform;
  readonly #store: TableStore;

  constructor(platform: Platform, store: TableStore) {
    this.#platform = platform;
    this.#store = store;
  }

  async deliver(from: UserRef, friendId: string, table: Table): Promise<void> {
    const { hub, bus, chores } = this.#platform;
    hub.toUser(friendId, { type: "friend.challenge", from, table });

    let watching: Subscription | null = bus.subscribe<string[]>(TABLES_CHANGED, (ids) => {
      if (ids.includes(table.id)) void chores.run("follow a challenge", look);
    });
    const look = async (): Promise<void> => {
      const now = await this.#store
        .show(table.id)
        .catch((error) => (error instanceof Refusal ? null : Promise.reject(error)));
      const state = stateOf(now, from.id, friendId);
      if (!watching || state === "open") return;
      watching.stop();
      watching = null;
      if (state === "withdrawn") hub.toUser(friendId, { type: "friend.withdrawn", table: table.id });
    };

    // The table may have changed before the watch began.
    await watching.ready;
    await look();
  }
}
