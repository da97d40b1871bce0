import type { GameTypes, Input, Told } from "@taoyuan/game";
import type { AbortReason } from "@taoyuan/protocol";
import { prepared, type Sql } from "../platform/database/sql.ts";
import type { Lease } from "../platform/lease.ts";

export type AnyTold = Told<GameTypes["event"]>;

/** The hall's own last word on a match. The game never sees it. */
type Abort = { type: "abort"; at: number; reason: AbortReason };
export type JournalInput = Input | Abort;

export interface Row {
  matchId: string;
  seq: number;
  input: JournalInput;
  told: AnyTold[];
}

type Pending = { row: Row; leaseId: string; resolve(): void; reject(error: unknown): void };

/** How long after one batch the next may start. The fuller they are, the more a wait saves. */
const gapAfter = (rows: number): number => Math.min(10, 3 + rows);

// A revoked lease lets nothing in. A row that is there already is left out, and fails no neighbour.
const APPEND = prepared(
  "append",
  `WITH lease AS (SELECT FROM "Lease" WHERE id = $1 FOR KEY SHARE)
  INSERT INTO "JournalRow" ("matchId", seq, input, told)
  SELECT id, seq, input::json, told::json
  FROM unnest($2::text[], $3::int[], string_to_array($4, chr(10)), string_to_array($5, chr(10))) AS row(id, seq, input, told)
  WHERE EXISTS (SELECT FROM lease)
  ON CONFLICT DO NOTHING RETURNING "matchId"`,
);

const READ = `SELECT "matchId", seq, input, told FROM "JournalRow" WHERE "matchId" = ANY($1::text[]) ORDER BY "matchId", seq`;

/** JSON holds no raw line break, so the rows travel as lines and need no second round of escaping. */
function columns(leaseId: string, rows: Row[]): unknown[] {
  return [
    leaseId,
    rows.map((row) => row.matchId),
    rows.map((row) => row.seq),
    rows.map((row) => JSON.stringify(row.input)).join("\n"),
    rows.map((row) => JSON.stringify(row.told)).join("\n"),
  ];
}

const turnedAway = ({ matchId, seq }: Row): Error =>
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
      this.#waiting.push({ row, leaseId, resolve, reject });
      this.#schedule();
    });
  }

  /** Writes a match's first or last row, together with all that goes with it. */
  async appendWithin(tx: Sql, row: Row, leaseId: string): Promise<void> {
    const written = await tx.query(APPEND, columns(leaseId, [row]));
    if (!written.length) throw turnedAway(row);
  }

  read(...matchIds: string[]): Promise<Row[]> {
    return this.#sql.query<Row>(READ, [matchIds]);
  }

  readWithin(tx: Sql, matchId: string): Promise<Row[]> {
    return tx.query<Row>(READ, [[matchId]]);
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
      const values = columns(
        this.#lease.id,
        batch.map(({ row }) => row),
      );
      const written = new Set((await this.#sql.query<{ matchId: string }>(APPEND, values)).map((row) => row.matchId));
      committed = written.size;
      for (const { row, resolve, reject } of batch) {
        if (written.has(row.matchId)) resolve();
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
