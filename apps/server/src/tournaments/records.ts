// What tournaments add to a person's profile and to their export.
import { type Trophy, tournamentLimits } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import { visibleTo } from "./access.ts";
import { entrantCount } from "./views.ts";

export async function trophiesOf(db: Db, userId: string, viewerId: string | null): Promise<Trophy[]> {
  const entries = await db.tournamentEntry.findMany({
    where: { userId, trophy: { not: null }, tournament: visibleTo(viewerId) },
    include: { tournament: { include: { group: { select: { id: true, name: true } }, _count: entrantCount } } },
    orderBy: { tournament: { endedAt: "desc" } },
    take: tournamentLimits.trophies,
  });
  return entries.map(({ trophy, tournament: { id, name, game, group, endedAt, _count } }) => ({
    tournament: id,
    name,
    game,
    group,
    entrants: _count.entries,
    place: trophy ?? 0,
    at: endedAt?.getTime() ?? 0,
  }));
}

/** Those of a group that the person has left are the group's own. */
export async function exportTournaments(db: Db, userId: string): Promise<object[]> {
  const found = await db.tournament.findMany({
    where: { AND: [visibleTo(userId), { OR: [{ organiserId: userId }, { entries: { some: { userId } } }] }] },
    select: { id: true, name: true, organiserId: true, entries: { where: { userId } } },
    orderBy: { createdAt: "asc" },
  });
  return found.map(({ id, name, organiserId, entries: [entry] }) => ({
    id,
    name,
    organised: organiserId === userId,
    entry: entry ? { at: entry.enteredAt.getTime(), seed: entry.seed, out: entry.out, trophy: entry.trophy } : null,
  }));
}
