import type { Account, HallInfo } from "@taoyuan/protocol";
import type { Accounts } from "../accounts/accounts.ts";
import type { Archive } from "../matches/archive.ts";
import type { Handlers } from "../platform/handlers.ts";
import { version } from "../platform/installation.ts";
import type { Platform } from "../platform/platform.ts";
import type { Client } from "../platform/socket/client.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableStore } from "../tables/table-store.ts";

interface Needs {
  accounts: Accounts;
  switches: Switches;
  archive: Archive;
  store: TableStore;
  publicUrl(): string | null;
}

export function greetingHandlers(
  { hub, config }: Platform,
  { accounts, switches, archive, store, publicUrl }: Needs,
): Pick<Handlers, "hello" | "ping" | "GET /hall"> {
  function hallInfo(): HallInfo {
    return { ...switches.status, version, timeZone: config.TIME_ZONE, publicUrl: publicUrl() };
  }

  async function logIn(client: Client, token: string): Promise<Account> {
    await hub.identify(client, (await accounts.authenticate(token)).id);
    // Again, now that a sign-out would reach the socket: one may have come in between.
    return accounts.authenticate(token);
  }

  return {
    async hello({ token }, { client }) {
      let user: Account | null = null;
      try {
        if (token) user = await logIn(client, token);
      } finally {
        if (!user) await hub.identify(client, null);
      }
      const table = user && (await store.idOfSeat(user.id));
      // A larger game goes on without someone who left its table.
      const running = user
        ? (await archive.runningOf(user.id)).filter((each) => !each.table || each.table === table)
        : [];
      return { user, matches: running.map(({ id }) => id), running, table, hall: hallInfo(), now: Date.now() };
    },
    ping: () => ({ now: Date.now() }),
    "GET /hall": hallInfo,
  };
}
