import type { RequestFields } from "@taoyuan/protocol";
import { navigate } from "wouter/use-browser-location";
import { connection, noteTable, requireLogin } from "../../session/index.ts";

/** Logs in if need be, starts a match alone or against bots, and goes to it. Rejects with a `Refusal`. */
export async function startMatch(fields: RequestFields<"match.start">): Promise<void> {
  if (!(await requireLogin())) return;
  const { match } = await connection.request("match.start", fields);
  navigate(`/match/${match}`, { replace: location.pathname.startsWith("/match/") });
}

/** Logs in if need be, opens a table, and goes to it. Rejects with a `Refusal`. */
export async function openTable(fields: RequestFields<"table.create">): Promise<void> {
  if (!(await requireLogin())) return;
  const { table } = await connection.request("table.create", fields);
  noteTable(table);
  navigate(`/table/${table.id}`);
}
