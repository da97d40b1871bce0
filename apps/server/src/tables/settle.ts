// What follows from any change to a table. Each edit ends here, so no way of changing one can skip a rule.
import type { Terms } from "@taoyuan/game";
import { blocksAmong } from "../friends/blocks.ts";
import { outsidersAmong } from "../groups/membership.ts";
import { playedEnoughUntil } from "../launch/entrants.ts";
import type { Sql } from "../platform/database/sql.ts";
import { peopleAt, type StoredTable, timeOf, whyUnrated } from "./stored-table.ts";
import { changeSeat, changeTable, closeTable, unseat } from "./writes/statements.ts";

/** A block parts no one during a game, nor at a round that is open to a whole class. */
export function partsBlocked(table: StoredTable, terms: Terms): boolean {
  return !table.matchId && !terms.latecomers && peopleAt(table).length > 1;
}

/** A host who blocks keeps the table. Anyone else gives up their own seat, so that a block can't clear one. */
async function withoutBlocked(tx: Sql, table: StoredTable): Promise<StoredTable> {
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
export async function outsidersAt(db: Sql, table: StoredTable): Promise<string[]> {
  return table.groupId && !table.matchId ? outsidersAmong(db, table.groupId, peopleAt(table)) : [];
}

async function without(tx: Sql, table: StoredTable, leavers: string[]): Promise<StoredTable> {
  if (!leavers.length) return table;
  await unseat(tx, { id: table.id, userIds: leavers });
  return { ...table, seats: table.seats.filter(({ userId }) => !userId || !leavers.includes(userId)) };
}

function hostOf(table: StoredTable, terms: Terms): string | null {
  if (table.hostId && (terms.keepsHost || peopleAt(table).includes(table.hostId))) return table.hostId;
  const people = table.seats.filter(({ userId }) => userId);
  return people.toSorted((one, other) => timeOf(one.since) - timeOf(other.since))[0]?.userId ?? null;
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
  tx: Sql,
  table: StoredTable,
  isRated: boolean,
  sameCompany: boolean,
): Promise<StoredTable> {
  const seats = [];
  for (const held of table.seats) {
    const agreed = held.agreed && isRated;
    const ready = held.ready && sameCompany && (agreed || !isRated);
    if (held.userId && (agreed !== held.agreed || ready !== held.ready))
      await changeSeat(tx, { id: table.id, userId: held.userId, changes: { agreed, ready } });
    seats.push({ ...held, agreed, ready });
  }
  return { ...table, seats };
}

/** Returns the table with its next version, or null if nobody is left at it. `before` is who sat there. */
export async function settle(
  tx: Sql,
  edited: StoredTable,
  terms: Terms,
  before: string[],
): Promise<StoredTable | null> {
  const members = await without(tx, edited, await outsidersAt(tx, edited));
  const table = partsBlocked(members, terms) ? await withoutBlocked(tx, members) : members;
  const { id, spare, matchId } = table;
  const people = peopleAt(table);
  if (!people.length && !spare && !matchId) {
    await closeTable(tx, { id });
    return null;
  }
  const stands = challengeStands(table, terms);
  const hostId = hostOf(table, terms);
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
  await changeTable(tx, { id, changes: data });
  const settled = { ...table, ...data, challenged: stands ? table.challenged : null };
  const sameCompany = people.length === before.length && people.every((userId) => before.includes(userId));
  return withDueConsent(tx, settled, !whyUnrated(settled, terms), sameCompany);
}
