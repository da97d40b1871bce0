import type { Chat } from "../chat/chat.ts";
import type { Launcher } from "../launch/launcher.ts";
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
  launcher: Launcher;
  chat: Chat;
}

export function tableHandlers(
  { hub, rates }: Platform,
  { tables, store, games, lobby, launcher, chat }: Needs,
): HandlersFor<`lobby.${string}` | `table.${string}` | "match.start"> {
  const changes = rates.define("table", { times: 90, seconds: 60 });
  const starts = rates.define("start", { times: 40, seconds: 60 });

  async function changing<Value>(userId: string, change: () => Promise<Value>): Promise<{ table: Value }> {
    await changes.spend(userId);
    return { table: await change() };
  }

  async function starting<Value>(userId: string, start: () => Promise<Value>): Promise<{ match: Value }> {
    await starts.spend(userId);
    return { match: await start() };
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
    async "table.watch"({ table }, { userId, client }) {
      unwatch(client, client.watching);
      client.watching = table;
      await hub.follow(client, tableTopic(table));
      try {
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
    "table.create": (plan, { userId }) => changing(userId, () => tables.create([userId], plan)),
    "table.sit": ({ table, seat }, { userId }) => changing(userId, () => tables.sit(userId, table, seat)),
    "table.addBot": ({ table, seat, level }, { userId }) =>
      changing(userId, () => tables.addBot(userId, table, seat, level)),
    "table.remove": ({ table, seat }, { userId }) => changing(userId, () => tables.remove(userId, table, seat)),
    "table.configure": ({ table, ...plan }, { userId }) =>
      changing(userId, () => tables.configure(userId, table, plan)),
    "table.start": ({ table }, { userId }) => starting(userId, () => games.start(userId, table)),
    "table.rematch": ({ table }, { userId }) => starting(userId, () => games.askRematch(userId, table)),
    "match.start": ({ game, options, bots }, { userId }) =>
      starting(userId, () => launcher.launchAlone(userId, game, options, bots)),
  };
}
