import { setImmediate as nextTurn } from "node:timers/promises";
import type { Sql } from "../platform/database/sql.ts";
import type { Values } from "../platform/database/statement.ts";
import type { Lease } from "../platform/lease.ts";
import { unpack } from "./packing.ts";
import { appendRows, probeJournal, readFirstPages, readPacked, readPage } from "./statements.ts";

export type Row = Values<typeof readPage.definition.gives>;
export type JournalInput = Row["input"];
export type AnyTold = Row["told"][number];

/** A value as it will be read back. It shares nothing with the rules' own state, so it can be kept. */
export const stored = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

type Written = Pick<Row, "matchId" | "seq"> & { input: string; told: string };

type Pending = { row: Written; leaseId: string; resolve(): void; reject(error: unknown): void };

function written({ matchId, seq, input, told }: Row): Written {
  return { matchId, seq, input: JSON.stringify(input), told: JSON.stringify(told) };
}

/** How long after one batch the next may start. The fuller they are, the more a wait saves. */
const gapAfter = (rows: number): number => Math.min(10, 3 + rows);

/** A read holds the event loop for as long as it takes, so a long one goes by pages, with moves let in between. */
export const PAGE_ROWS = 250;

type Stretch = { after?: number; upTo?: number };

/** JSON holds no raw line break, so the rows travel as lines and need no second round of escaping. */
function append(sql: Sql, leaseId: string, rows: Written[]): Promise<{ matchId: string }[]> {
  return appendRows(sql, {
    leaseId,
    matchIds: rows.map((row) => row.matchId),
    seqs: rows.map((row) => row.seq),
    inputs: rows.map((row) => row.input).join("\n"),
    tolds: rows.map((row) => row.told).join("\n"),
  });
}

async function parseLines(matchId: string, lines: string[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const line of lines) if (rows.push({ matchId, ...JSON.parse(line) }) % PAGE_ROWS === 0) await nextTurn();
  return rows;
}

const turnedAway = ({ matchId, seq }: Row | Written): Error =>
  new Error(`row ${seq} of match ${matchId} was turned away: the lease is revoked, or the row exists`);

/** Every match's rows. Rows of all matches share commits, and each match has at most one row in flight. */
export class Journal {
  /** Totals of the group commits since the start. */
  readonly totals = { rows: 0, batches: 0, seconds: 0, failedRows: 0 };
  readonly #sql: Sql;
  readonly #lease: Lease;
  #waiting: Pending[] = [];
  #busy = false;
  #nextBatchAt = 0;

  constructor(sql: Sql, lease: Lease) {
    this.#sql = sql;
    this.#lease = lease;
  }

  /** Resolves once the row is committed. After a rejection it may or may not be. */
  append(row: Row, leaseId: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row: written(row), leaseId, resolve, reject });
      this.#schedule();
    });
  }

  /** Writes a match's first rows or its last, together with all that goes with them. */
  async appendWithin(tx: Sql, rows: [Row, ...Row[]], leaseId: string): Promise<void> {
    for (let from = 0; from < rows.length; from += PAGE_ROWS) {
      const page = rows.slice(from, from + PAGE_ROWS);
      if ((await append(tx, leaseId, page.map(written))).length < page.length) throw turnedAway(rows[0]);
    }
  }

  /** Resolves if rows could be written now. */
  probe(): Promise<unknown> {
    return probeJournal(this.#sql, {});
  }

  async read(matchId: string, { after = 0, upTo = Infinity }: Stretch = {}): Promise<Row[]> {
    const rows: Row[] = [];
    for (let from = after; ; from += PAGE_ROWS) {
      const page = await readPage(this.#sql, { matchId, after: from, upTo: Math.min(upTo, from + PAGE_ROWS) });
      rows.push(...page);
      if (page.length < PAGE_ROWS) break;
      await nextTurn();
    }
    if (rows.length === upTo - after) return rows;
    // Asked last, since the match may have been packed between two pages.
    const [packed] = await readPacked(this.#sql, { matchId });
    if (!packed) return rows;
    return (await parseLines(matchId, await unpack(packed.rows))).filter(({ seq }) => seq > after && seq <= upTo);
  }

  /** Most matches are short, and share one query. */
  async readMany(matchIds: string[]): Promise<Row[]> {
    const firstPages = await readFirstPages(this.#sql, { matchIds, upTo: PAGE_ROWS });
    const lengths = new Map(firstPages.map(({ matchId, seq }) => [matchId, seq]));
    let rows = firstPages;
    for (const matchId of matchIds) {
      const after = lengths.get(matchId) ?? 0;
      if (after === 0 || after === PAGE_ROWS) rows = rows.concat(await this.read(matchId, { after }));
    }
    return rows;
  }

  #schedule(): void {
    if (this.#busy || !this.#waiting.length) return;
    this.#busy = true;
    const wait = this.#nextBatchAt - performance.now();
    if (wait > 0) setTimeout(() => this.#flush(), wait);
    else setImmediate(() => this.#flush());
  }

  async #flush(): Promise<void> {
    const batch: Pending[] = [];
    for (const pending of this.#waiting) {
      if (pending.leaseId === this.#lease.id) batch.push(pending);
      else pending.reject(turnedAway(pending.row));
    }
    // In one order on every node, so that two batches can't deadlock.
    batch.sort((a, b) => (a.row.matchId < b.row.matchId ? -1 : 1));
    this.#waiting = [];
    const startedAt = performance.now();
    this.#nextBatchAt = startedAt + gapAfter(batch.length);
    let committed = 0;
    try {
      const rows = batch.map(({ row }) => row);
      const taken = new Set((await append(this.#sql, this.#lease.id, rows)).map((row) => row.matchId));
      committed = taken.size;
      for (const { row, resolve, reject } of batch) {
        if (taken.has(row.matchId)) resolve();
        else reject(turnedAway(row));
      }
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.totals.rows += committed;
    this.totals.failedRows += batch.length - committed;
    this.totals.batches += 1;
    this.totals.seconds += (performance.now() - startedAt) / 1000;
    this.#busy = false;
    this.#schedule();
  }
}
