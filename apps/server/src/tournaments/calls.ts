// What a tournament asks of each entrant now: to check in, or to come to a game.
import type { CallNews, TournamentCall } from "@taoyuan/protocol";
import type { Tournament } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";
import type { Connection } from "../platform/database/statement.ts";
import { visibleTo } from "./access.ts";
import { readEntries, readOpenPairings } from "./statements.ts";

/** By entry. Whoever is asked nothing is left out. */
export async function callsTo(
  connection: Connection,
  tournament: Tournament,
  to: { id: string }[],
): Promise<Map<string, TournamentCall>> {
  const { id: tournamentId, name, rated, state, paused, checkIn, startsAt } = tournament;
  const calls = new Map<string, TournamentCall>();
  const wanted = new Set(to.map(({ id }) => id));

  if (state === "open" && checkIn === "open") {
    const entries = await readEntries(connection, { tournamentId, ids: [...wanted] });
    const dueAt = startsAt?.getTime() ?? null;
    for (const { id } of entries.filter(({ checkedIn, out }) => !checkedIn && !out))
      calls.set(id, { name, rated, kind: "check_in", round: 0, others: [], ready: false, dueAt });
  }
  if (state !== "running" || paused) return calls;

  const waiting = (await readOpenPairings(connection, { tournamentId })).filter(
    ({ matchId, players }) => !matchId && players.some((id) => wanted.has(id)),
  );
  if (!waiting.length) return calls;
  const entries = await readEntries(connection, { tournamentId, ids: waiting.flatMap(({ players }) => players) });
  for (const { round, players, dueAt } of waiting) {
    const here = entries.filter(({ id, out }) => !out && players.includes(id));
    for (const { id, ready } of here) {
      const others = here
        .filter((other) => other.id !== id)
        .map(({ name, alias, ready }) => ({ name: alias ?? name, ready }));
      calls.set(id, { name, rated, kind: "game", round, others, ready, dueAt: dueAt?.getTime() ?? null });
    }
  }
  return calls;
}

export async function callsOf(db: Db, userId: string): Promise<CallNews[]> {
  const entries = await db.tournamentEntry.findMany({
    where: { userId, out: null, tournament: { state: { not: "finished" }, ...visibleTo(userId) } },
    include: { tournament: true },
  });
  const news: CallNews[] = [];
  for (const { id, tournament } of entries) {
    const call = (await callsTo(db, tournament, [{ id }])).get(id) ?? null;
    news.push({ tournament: tournament.id, version: tournament.version, call });
  }
  return news;
}
