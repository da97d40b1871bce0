import { setImmediate as nextTurn } from "node:timers/promises";
import type { Account, Greeting, HallInfo } from "@taoyuan/protocol";
import pLimit from "p-limit";
import type { Accounts } from "../accounts/accounts.ts";
import type { Archive } from "../matches/archive.ts";
import type { Handlers } from "../platform/handlers.ts";
import { version } from "../platform/installation.ts";
import type { Platform } from "../platform/platform.ts";
import type { Client } from "../platform/socket/client.ts";
import { toPlace } from "../queue/queue.ts";
import type { Switches } from "../switches/switches.ts";
import type { TableStore } from "../tables/table-store.ts";

interface Needs {
  accounts: Accounts;
  switches: Switches;
  archive: Archive;
  store: TableStore;
  publicUrl(): string | null;
}

type Affairs = Pick<Greeting, "running" | "table" | "queue" | "challenges">;
const NO_AFFAIRS: Affairs = { running: [], table: null, queue: null, challenges: [] };

/** A crowd that reconnects is let in so many to each turn of the event loop, with moves taken in between. */
const HELLOS_A_TURN = 3;

export function greetingHandlers(
  { db, hub, config }: Platform,
  { accounts, switches, archive, store, publicUrl }: Needs,
): Pick<Handlers, "hello" | "ping" | "GET /hall"> {
  const door = pLimit(HELLOS_A_TURN);

  function hallInfo(): HallInfo {
    return { ...switches.status, version, timeZone: config.TIME_ZONE, publicUrl: publicUrl() };
  }

  async function logIn(client: Client, token: string): Promise<Account> {
    client.login = accounts.loginOf(token);
    await hub.identify(client, (await accounts.authenticate(token)).id);
    // Again, now that a sign-out would reach the socket: one may have come in between.
    return accounts.authenticate(token);
  }

  async function affairsOf(id: string): Promise<Affairs> {
    const matches = await archive.runningOf(id);
    const challenges = await store.challengesTo(id);
    const user = await db.user.findUnique({ where: { id }, select: { seat: true, queueEntry: true } });
    const table = user?.seat?.tableId ?? null;
    // A larger game goes on without someone who left its table.
    const running = matches.filter((each) => !each.table || each.table === table);
    return { running, table, challenges, queue: user?.queueEntry ? toPlace(user.queueEntry) : null };
  }

  return {
    async hello({ token }, { client }) {
      await door(() => nextTurn());
      let user: Account | null = null;
      try {
        if (token) user = await logIn(client, token);
      } finally {
        if (!user) await hub.identify(client, null);
        if (!user && !switches.admitsVisitors) hub.blindfold(client);
      }
      const affairs = user ? await affairsOf(user.id) : NO_AFFAIRS;
      return { user, matches: affairs.running.map(({ id }) => id), ...affairs, hall: hallInfo(), now: Date.now() };
    },
    ping: () => ({ now: Date.now() }),
    "GET /hall": hallInfo,
  };
}
