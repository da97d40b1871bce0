import { isBlank } from "@taoyuan/protocol";
import type { Chat } from "../chat/chat.ts";
import type { Alone } from "../launch/alone.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Client } from "../platform/socket/client.ts";
import { LOBBY, tableTopic } from "../platform/socket/hub.ts";
import type { Lobby } from "./lobby.ts";
import type { TableGames } from "./table-games.ts";
import type { TableStore } from "./table-store.ts";
import type { Tables } from "./tables.ts";

interface Needs {
  tables: Tables;
  store: TableStore;
  games: TableGames;
  lobby: Lobby;
  alone: Alone;
  chat: Chat;
}

export function tableHandlers(
  { hub, rates }: Platform,
  { tables, store, games, lobby, alone, chat }: Needs,
): HandlersFor<`lobby.${string}` | `table.${string}` | "match.start" | "match.retry" | "GET /groups/:id/tables"> {
  const changes = rates.define("table", { times: 90, seconds: 60 });
  const retries = rates.define("retry", { times: 10, seconds: 60 });
  const starts = rates.define("start", { times: 40, seconds: 60 });

  async function changing<Value>(
    userId: string,
    id: string | null,
    change: () => Promise<Value>,
  ): Promise<{ table: Value }> {
    await changes.spend(userId);
    if (id) await store.admit(id, userId);
    return { table: await change() };
  }

  async function starting<Value>(
    userId: string,
    id: string | null,
    start: () => Promise<Value>,
  ): Promise<{ match: Value }> {
    await starts.spend(userId);
    if (id) await store.admit(id, userId);
    return { match: await start() };
  }

  /** The whole lobby reads a table's name, so it is held to the rules of chat. */
  async function nameFrom(userId: string, typed = ""): Promise<string | null> {
    if (isBlank(typed)) return null;
    await chat.requireVoice(userId, typed);
    return typed;
  }

  function unwatch(client: Client, table: string | null): void {
    if (!table || client.watching !== table) return;
    client.watching = null;
    hub.unfollow(client, tableTopic(table));
  }

  return {
    async "lobby.join"(_, { userId, client }) {
      const page = await lobby.join(client);
      const messages = await chat.history(userId, "lobby");
      return { ...page(), chat: messages };
    },
    "lobby.leave"(_, { client }) {
      hub.unfollow(client, LOBBY);
      return {};
    },
    "GET /groups/:id/tables": async ({ caller, params }) => ({ tables: await store.listFor(caller.id, params.id) }),
    async "table.watch"({ table }, { userId, client }) {
      unwatch(client, client.watching);
      client.watching = table;
      try {
        await store.admit(table, userId);
        if (client.watching === table) await hub.follow(client, tableTopic(table));
        const messages = await chat.history(userId, `table:${table}`);
        return { table: await store.show(table), chat: messages };
      } catch (error) {
        unwatch(client, table);
        throw error;
      }
    },
    "table.unwatch"({ table }, { client }) {
      unwatch(client, table);
      return {};
    },
    async "table.leave"({ table }, { userId, client }) {
      if (userId) await tables.leave(userId, table);
      unwatch(client, table);
      return {};
    },
    "table.create": (plan, { userId }) =>
      changing(userId, null, async () => tables.create([userId], { ...plan, name: await nameFrom(userId, plan.name) })),
    "table.terms"(plan) {
      const { ratable, seats } = tables.termsOf(plan);
      return { ratable, minPlayers: seats.min, seats: seats.max };
    },
    "table.sit": ({ table, seat, version }, { userId }) =>
      changing(userId, table, () => tables.sit(userId, table, seat, version)),
    "table.addBot": ({ table, seat, level }, { userId }) =>
      changing(userId, table, () => tables.addBots(userId, table, level, seat)),
    "table.fill": ({ table, level }, { userId }) => changing(userId, table, () => tables.addBots(userId, table, level)),
    "table.rename": ({ table, name }, { userId }) =>
      changing(userId, table, async () => tables.rename(userId, table, await nameFrom(userId, name))),
    "table.remove": ({ table, seat }, { userId }) => changing(userId, table, () => tables.remove(userId, table, seat)),
    "table.readmit": ({ table }, { userId }) => changing(userId, table, () => tables.readmit(userId, table)),
    "table.configure": ({ table, ...plan }, { userId }) =>
      changing(userId, table, () => tables.configure(userId, table, plan)),
    "table.start": ({ table }, { userId }) => starting(userId, table, () => games.start(userId, table)),
    "table.rematch": ({ table, agree, version }, { userId }) =>
      starting(userId, table, () =>
        agree ? games.askRematch(userId, table, version) : games.withdrawConsent(userId, table).then(() => null),
      ),
    async "match.retry"({ match, seq }, { userId }) {
      await retries.spend(userId);
      return starting(userId, null, () => alone.retry(userId, match, seq));
    },
    "match.start": ({ game, options, bots }, { userId }) =>
      starting(userId, null, () => alone.launch(userId, game, options, bots)),
  };
}
