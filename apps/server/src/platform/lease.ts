import type { Sql } from "./database/sql.ts";
import { newId } from "./ids.ts";

export const RENEW_EVERY_MS = 1500;
const LAPSE_MS = 8000;
// Only the database's clock is used, so nodes need not agree on the time.
const NOW = "(now() AT TIME ZONE 'UTC')";

/** This node's right to write to its matches. Every commit to a journal locks and checks it. */
export class Lease {
  id = "";
  readonly #sql: Sql;
  readonly #shared: boolean;
  #renewedAt = 0;

  /** `shared` says whether other nodes may be running. */
  constructor(sql: Sql, shared: boolean) {
    this.#sql = sql;
    this.#shared = shared;
  }

  /** False for a node that was frozen, until it knows whether its matches are still its own. */
  get isFresh(): boolean {
    return !this.#shared || Date.now() - this.#renewedAt < LAPSE_MS;
  }

  /** Takes a lease under a new id. A lone node revokes all others at once: their processes are gone. */
  async take(): Promise<void> {
    const [id, askedAt] = [newId(), Date.now()];
    if (!this.#shared) await this.#sql.query(`DELETE FROM "Lease"`);
    await this.#sql.query(`INSERT INTO "Lease" (id, "renewedAt") VALUES ($1, ${NOW})`, [id]);
    this.id = id;
    this.#renewedAt = askedAt;
  }

  /** False if another node has revoked it. */
  async renew(): Promise<boolean> {
    const askedAt = Date.now();
    const rows = await this.#sql.query(`UPDATE "Lease" SET "renewedAt" = ${NOW} WHERE id = $1 RETURNING id`, [this.id]);
    if (rows.length) this.#renewedAt = askedAt;
    return rows.length > 0;
  }

  async revokeLapsed(): Promise<void> {
    await this.#sql.query(
      `DELETE FROM "Lease" WHERE id IN (
         SELECT id FROM "Lease" WHERE id <> $1 AND "renewedAt" < ${NOW} - $2 * interval '1 ms' FOR UPDATE SKIP LOCKED)`,
      [this.id, LAPSE_MS],
    );
  }

  async release(): Promise<void> {
    await this.#sql.query(`DELETE FROM "Lease" WHERE id = $1`, [this.id]);
  }
}
