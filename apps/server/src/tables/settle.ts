// What follows from any change to a table. Each edit ends here, so no way of changing one can skip a rule.
import type { Terms } from "@taoyuan/game";
import { blocksAmong } from "../friends/blocks.ts";
import { outsidersAmong } from "../groups/membership.ts";
import { playedEnoughUntil } from "../launch/entrants.ts";
import type { Tx } from "../platform/database/database.ts";
import { peopleAt, type StoredTable, whyUnrated } from "./stored-table.ts";

/** A block parts no one during a game, nor at a round that is open to a whole class. */
export function partsBlocked(table: StoredTable, terms: Terms): boolean {
  return !table.matchId && !terms.latecomers && peopleAt(table).length > 1;
}

/** A host who blocks keeps the table. Anyone else gives up their own seat, so that a block can't clear one. */
async function withoutBlocked(tx: Tx, table: StoredTable): Promise<StoredTable> {
  const blocks = await blocksAmong(tx, peopleAt(table));
  const leavers = new Set<string>();
  for (const { byId, targetId } of blocks.toSorted(
    (a, b) => Number(b.byId === table.hostId) - Number(a.byId === table.hostId),
  )) {
    if (!leavers.has(byId) && !leavers.has(targetId)) leavers.add(byId === table.hostId ? targetId : byId);
  }
  return without(tx, table, [...leavers]);
}

/** Those who sit at a group's table and are no longer in the group. They keep their seats during a game. */
export async function outsidersAt(db: Tx, table: StoredTable): Promise<string[]> {
  return table.groupId && !table.matchId ? outsidersAmong(db, table.groupId, peopleAt(table)) : [];
}

async function without(tx: Tx, table: StoredTable, leavers: string[]): Promise<StoredTable> {
  if (!leavers.length) return table;
  await tx.tableSeat.deleteMany({ where: { tableId: table.id, userId: { in: leavers } } });
  return { ...table, seats: table.seats.filter(({ userId }) => !userId || !leavers.includes(userId)) };
}

async function hostOf(tx: Tx, table: StoredTable, terms: Terms): Promise<string | null> {
  if (table.hostId && (terms.keepsHost || peopleAt(table).includes(table.hostId))) return table.hostId;
  const longest = await tx.tableSeat.findFirst({
    where: { tableId: table.id, userId: { not: null } },
    orderBy: [{ since: "asc" }, { seat: "asc" }],
  });
  return longest?.userId ?? null;
}

function challengeStands(table: StoredTable, terms: Terms): boolean {
  const { challengerId, challengedId, seats } = table;
  const people = peopleAt(table);
  if (!challengerId || !challengedId || terms.onePerson || seats.length >= terms.seats.max) return false;
  return people.includes(challengerId) && !people.includes(challengedId);
}

/**
 * Asking for the next game is asking for it with these people. And one agrees to a rated game only at a table that
 * says that it is rated, so a table that becomes so starts with nobody's consent.
 */
async function withDueConsent(
  tx: Tx,
  table: StoredTable,
  isRated: boolean,
  sameCompany: boolean,
): Promise<StoredTable> {
  const seats = [];
  for (const held of table.seats) {
    const agreed = held.agreed && isRated;
    const ready = held.ready && sameCompany && (agreed || !isRated);
    if (agreed !== held.agreed || ready !== held.ready)
      await tx.tableSeat.updateMany({ where: { tableId: table.id, seat: held.seat }, data: { agreed, ready } });
    seats.push({ ...held, agreed, ready });
  }
  return { ...table, seats };
}

/** Returns the table with its next version, or null if nobody is left at it. `before` is who sat there. */
export async function settle(tx: Tx, edited: StoredTable, terms: Terms, before: string[]): Promise<StoredTable | null> {
  const members = await without(tx, edited, await outsidersAt(tx, edited));
  const table = partsBlocked(members, terms) ? await withoutBlocked(tx, members) : members;
  const { id, spare, matchId } = table;
  const people = peopleAt(table);
  if (!people.length && !spare && !matchId) {
    await tx.table.deleteMany({ where: { id } });
    return null;
  }
  const stands = challengeStands(table, terms);
  const hostId = await hostOf(tx, table, terms);
  const data = {
    hostId,
    // A name is its writer's word, and a deleted account leaves none behind.
    name: hostId === table.hostId ? table.name : null,
    spare: people.length ? null : spare,
    version: table.version + 1,
    playedEnoughUntil: terms.ratable ? await playedEnoughUntil(tx, people) : null,
    challengerId: stands ? table.challengerId : null,
    challengedId: stands ? table.challengedId : null,
  };
  await tx.table.updateMany({ where: { id }, data });
  const settled = { ...table, ...data, challenged: stands ? table.challenged : null };
  const sameCompany = people.length === before.length && people.every((userId) => before.includes(userId));
  return withDueConsent(tx, settled, !whyUnrated(settled, terms), sameCompany);
}
