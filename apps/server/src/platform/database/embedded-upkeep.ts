// What a Postgres server's background processes would do. Each statement holds every move, so each is kept small.
import { inTurn } from "../batches.ts";
import type { Sql } from "./sql.ts";

/** A start after a crash has to redo all that came since the last checkpoint. */
const CHECKPOINT_EVERY_MS = 30_000;
/** A checkpoint writes about as much as the log has grown. */
const CHECKPOINT_AFTER_BYTES = 4 * 2 ** 20;
/** A vacuum reads all of a table's indexes in one go. Past this size that would be felt. */
const SMALL_BYTES = 8 * 2 ** 20;
/** Has ANALYZE sample 1,500 rows, in place of 30,000. */
export const STATISTICS_TARGET = 5;

// Postgres times this by the wall clock. After a long step back it would never be due, and PGlite's timer would spin.
const FLUSH_COUNTS = "SELECT pg_stat_force_next_flush()";

const LOGGED =
  "SELECT pg_wal_lsn_diff(pg_current_wal_insert_lsn(), redo_lsn)::float8 AS bytes FROM pg_control_checkpoint()";

// The counts begin anew at each start. The system's own tables are among these: each backup leaves dead rows there.
const NEEDS = `
  SELECT oid::regclass::text AS name, pg_total_relation_size(oid) <= ${SMALL_BYTES} AS "isSmall",
    pg_stat_get_dead_tuples(oid) + pg_stat_get_ins_since_vacuum(oid) > 0 AS vacuum,
    pg_stat_get_mod_since_analyze(oid) > CASE pg_stat_get_analyze_count(oid) WHEN 0 THEN 0 ELSE reltuples / 10 END
      AND relnamespace = 'public'::regnamespace AS "analyze"
  FROM pg_class WHERE relkind = 'r' AND relnamespace IN ('public'::regnamespace, 'pg_catalog'::regnamespace)
    AND pg_stat_get_tuples_inserted(oid) + pg_stat_get_tuples_updated(oid) + pg_stat_get_tuples_deleted(oid) > 0`;

type Needs = { name: string; isSmall: boolean; vacuum: boolean; analyze: boolean };

export class Upkeep {
  readonly #sql: Sql;
  #checkpointAt = performance.now();

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  async checkpointIfDue(): Promise<void> {
    await this.#sql.query(FLUSH_COUNTS);
    const [logged] = await this.#sql.query<{ bytes: number }>(LOGGED);
    const isLate = performance.now() - this.#checkpointAt >= CHECKPOINT_EVERY_MS;
    if (!isLate && (logged?.bytes ?? 0) < CHECKPOINT_AFTER_BYTES) return;
    await inTurn(() => this.#sql.query("CHECKPOINT"));
    this.#checkpointAt = performance.now();
  }

  /** A large table is vacuumed only while the hall is not `isBusy`. Such tables mostly grow, so that can wait. */
  async vacuum(isBusy: () => Promise<boolean>, signal?: AbortSignal): Promise<void> {
    await this.#sql.query(FLUSH_COUNTS);
    for (const { name, isSmall, vacuum, analyze } of await inTurn(() => this.#sql.query<Needs>(NEEDS))) {
      if (signal?.aborted) return;
      if (vacuum) await inTurn(async () => (isSmall || !(await isBusy())) && this.#sql.query(`VACUUM ${name}`));
      if (analyze) await inTurn(() => this.#sql.query(`ANALYZE ${name}`));
    }
  }
}
