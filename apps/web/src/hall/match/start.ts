import type { Refusal, RequestFields, Seat, Table } from "@taoyuan/protocol";
import { navigate } from "wouter/use-browser-location";
import { connection, noteTable, requireLogin, session } from "../../session/index.ts";

/** Logs in if need be, starts a match alone or against bots, and goes to it. Rejects with a `Refusal`. */
export async function startMatch(fields: RequestFields<"match.start">): Promise<void> {
  if (!(await requireLogin())) return;
  const { match } = await connection.request("match.start", fields);
  navigate(`/match/${match}`, { replace: location.pathname.startsWith("/match/") });
}

function goTo({ table }: { table: Table }): void {
  noteTable(table);
  if (location.pathname !== `/table/${table.id}`) navigate(`/table/${table.id}`);
}

/** Logs in if need be, opens a table, and goes to it. Rejects with a `Refusal`. */
export async function openTable(fields: RequestFields<"table.create">): Promise<void> {
  if (await requireLogin()) goTo(await connection.request("table.create", fields));
}

/** Logs in if need be, takes this seat or any free one, and goes to the table. Rejects with a `Refusal`. */
export async function sitDown({ id: table, version }: Table, seat?: Seat): Promise<void> {
  const wasVisitor = session.get().account === null;
  if (!(await requireLogin())) return;
  const from = location.pathname;
  const reply = await connection.request("table.sit", { table, seat, version }).catch((refusal: Refusal) => {
    // While the player typed a name, a friend may have taken the seat. Another at the same table will do.
    if (wasVisitor && refusal.code === "seat_taken") return connection.request("table.sit", { table, version });
    throw refusal;
  });
  // Whoever has gone to another page meanwhile is not pulled back.
  if (location.pathname === from) goTo(reply);
  else noteTable(reply.table);
}
