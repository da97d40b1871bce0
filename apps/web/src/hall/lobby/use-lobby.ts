import type { ChatMessage, Push, Table } from "@taoyuan/protocol";
import { useEffect, useState } from "react";
import { connection, useLoad, usePush } from "../../session/index.ts";
import type { Loadable } from "../../ui/index.ts";

export type LobbyPage = { tables: Table[]; total: number; online: number };

/** Tables that wait come first. Within each kind the order is fixed, so that a seat doesn't move under a finger. */
export function inOrder(tables: Table[]): Table[] {
  return [...tables].sort((a, b) => Number(a.match !== null) - Number(b.match !== null) || a.number - b.number);
}

function applyUpdate(page: LobbyPage, { tables, removed, total, online }: Push<"lobby.update">): LobbyPage {
  const byId = new Map(page.tables.map((table) => [table.id, table]));
  for (const id of removed) byId.delete(id);
  for (const table of tables) if (table.version >= (byId.get(table.id)?.version ?? 0)) byId.set(table.id, table);
  return { tables: inOrder([...byId.values()]), total, online };
}

/** Follows the lobby for as long as the component is shown. */
export function useLobby(): Loadable<LobbyPage> & { chat: ChatMessage[] | null } {
  const [page, setPage] = useState<LobbyPage | null>(null);
  const joined = useLoad("lobby", async () => {
    const { tables, total, online, chat } = await connection.request("lobby.join", {});
    setPage({ tables: inOrder(tables), total, online });
    return chat;
  });
  usePush("lobby.update", (update) => setPage((old) => old && applyUpdate(old, update)));
  useEffect(() => () => void connection.request("lobby.leave", {}).catch(() => {}), []);
  return { data: page, chat: joined.data, error: joined.error, reload: joined.reload };
}
