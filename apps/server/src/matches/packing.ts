// A move needs a row of its own, to be committed at once. A finished duel is only ever read whole, so its rows become one.
import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { inTurn } from "../platform/batches.ts";
import { MINUTE } from "../platform/calendar.ts";
import type { Sql } from "../platform/database/sql.ts";
import type { Platform } from "../platform/platform.ts";
import { dueToPack, readLines, storePacked } from "./statements.ts";

/** By then the players have seen the result, and no node is still in doubt about the last commit. */
const PACK_AFTER_MS = 2 * MINUTE;
const AT_ONCE = { matches: 100, rows: 500 };

/** A line of JSON for each row. */
export async function unpack(packed: Uint8Array): Promise<string[]> {
  return (await promisify(gunzip)(packed)).toString().split("\n");
}

async function pack(sql: Sql, matchId: string): Promise<void> {
  const lines: string[] = [];
  for (let after: number | undefined = 0; after !== undefined; ) {
    const asked: { matchId: string; after: number; most: number } = { matchId, after, most: AT_ONCE.rows };
    const page = await inTurn(() => readLines(sql, asked));
    lines.push(...page.map(({ line }) => line));
    after = page[AT_ONCE.rows - 1]?.seq;
  }
  if (!lines.length) return; // another node was first
  const rows = await promisify(gzip)(lines.join("\n"));
  await inTurn(() => storePacked(sql, { matchId, rows }));
}

/** Packs each duel that ended by then. Any node may, and a stop at any point leaves each one whole, loose or packed. */
export async function packJournals({ sql, chores }: Pick<Platform, "sql" | "chores">, endedBy: Date): Promise<void> {
  for (let after: string | undefined = ""; after !== undefined; ) {
    const asked: { after: string; endedBy: Date; most: number } = { after, endedBy, most: AT_ONCE.matches };
    const due = await inTurn(() => dueToPack(sql, asked));
    for (const { matchId } of due) {
      chores.signal.throwIfAborted();
      await pack(sql, matchId);
    }
    after = due[AT_ONCE.matches - 1]?.matchId;
  }
}

export function keepPacking(platform: Platform): void {
  platform.chores.every(MINUTE, "pack journals", () => packJournals(platform, new Date(Date.now() - PACK_AFTER_MS)));
}
