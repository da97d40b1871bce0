import { type ChatMessage, Refusal, type Table } from "@taoyuan/protocol";
import { useEffect, useState } from "react";
import { connection, noteTable, useLoad, usePush } from "../../session/index.ts";

type WatchedTable = { table: Table | null; chat: ChatMessage[] | null; error: Refusal | null; reload(): void };

/** Watches a table for as long as the component is shown. */
export function useTable(id: string): WatchedTable {
  const { data, error, reload } = useLoad(id, () => connection.request("table.watch", { table: id }));
  const [pushed, setPushed] = useState<Table | null>(null);
  const [closed, setClosed] = useState(false);

  usePush("table.update", ({ table }) => {
    if (table.id === id) setPushed((old) => (old && old.version > table.version ? old : table));
  });
  usePush("table.closed", ({ table }) => table === id && setClosed(true));
  useEffect(() => {
    if (data) noteTable(data.table);
  }, [data]);
  useEffect(() => () => void connection.request("table.unwatch", { table: id }).catch(() => {}), [id]);

  if (closed) return { table: null, chat: null, error: new Refusal("not_found"), reload };
  const table = data && (pushed && pushed.version >= data.table.version ? pushed : data.table);
  return { table, chat: data?.chat ?? null, error, reload };
}
