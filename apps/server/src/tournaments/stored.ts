import type { Field, Rules } from "@taoyuan/tournaments";
import type { Tournament } from "../generated/client.ts";
import { inTurn } from "../platform/batches.ts";
import { MINUTE } from "../platform/calendar.ts";
import type { Sql } from "../platform/database/sql.ts";
import type { Connection, Values } from "../platform/database/statement.ts";
import { type readEntries, readRounds, writePairing } from "./statements.ts";

/** The `kind` of a match's origin, whose `id` is the tournament's. */
export const ORIGIN = "tournament";

/** Each read holds the event loop, so one takes about this many pairings. */
const PAIRINGS_A_READ = 256;

export type Entry = Values<typeof readEntries.definition.gives>;
export type StoredPairing = Values<typeof readRounds.definition.gives>;

/** They were checked before they were stored. */
export const rulesOf = ({ rules }: Pick<Tournament, "rules">): Rules => rules as unknown as Rules;

export const dueAfter = (minutes: number): Date => new Date(Date.now() + minutes * MINUTE);

/** Someone who was removed before the start is remembered only so that they can't come back. */
const isListed = ({ seed, out }: Pick<Entry, "seed" | "out">): boolean => seed !== null || !out;

export function entrantsOf(entries: Entry[]): Field["entrants"] {
  return entries
    .filter(isListed)
    .toSorted((a, b) => (a.seed ?? 0) - (b.seed ?? 0))
    .map(({ id, out }) => ({ id, active: !out }));
}

export async function readPairings(sql: Sql, tournamentId: string, entrants: number): Promise<StoredPairing[]> {
  const step = Math.ceil((2 * PAIRINGS_A_READ) / Math.max(2, entrants));
  const pairings: StoredPairing[] = [];
  for (let from = 1; ; from += step) {
    const to = from + step - 1;
    pairings.push(...(await inTurn(() => readRounds(sql, { tournamentId, from, to }))));
    if (pairings.at(-1)?.round !== to) return pairings;
  }
}

/** A pairing that has no verdict starts a new wait. Returns it as it is now stored. */
export async function savePairing(tx: Connection, pairing: StoredPairing, waitMinutes: number): Promise<StoredPairing> {
  const row = { ...pairing, matchId: null, tableId: null, dueAt: pairing.verdict ? null : dueAfter(waitMinutes) };
  await writePairing(tx, { row });
  return row;
}
