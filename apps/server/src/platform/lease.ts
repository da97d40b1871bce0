import { buildId } from "./build.ts";
import type { Sql } from "./database/sql.ts";
import { newId } from "./ids.ts";
import { otherLeases, releaseLease, renewLease, revokeAllLeases, revokeLease, takeLease } from "./statements.ts";

export const RENEW_EVERY_MS = 1500;
/** Nodes look as they renew, so it shows at the fifth look. */
const LAPSE_MS = 7000;

/**
 * This node's right to write to its matches. Every commit to a journal locks and checks it. A lease has lapsed when
 * another node has seen it unchanged for long enough, so no wall clock plays a part, not even the database's.
 */
export class Lease {
  id = "";
  readonly #sql: Sql;
  readonly #shared: boolean;
  #renewedAt = Number.NEGATIVE_INFINITY;
  #wasRevoked = false;
  /** The others' leases, each with its stamp and when this node first saw that stamp. */
  #seen = new Map<string, { stamp: string; since: number }>();

  /** `shared` says whether other nodes may be running. */
  constructor(sql: Sql, shared: boolean) {
    this.#sql = sql;
    this.#shared = shared;
  }

  /** False for a node that was frozen, until it knows whether its matches are still its own. */
  get isFresh(): boolean {
    return !this.#shared || performance.now() - this.#renewedAt < LAPSE_MS;
  }

  /** Takes a lease under a new id. A lone node that is starting revokes all others at once: their processes are gone. */
  async take(): Promise<void> {
    const [id, askedAt] = [`${buildId()}-${newId()}`, performance.now()];
    this.#wasRevoked = this.id !== "";
    if (!this.#shared && !this.#wasRevoked) await revokeAllLeases(this.#sql, {});
    await takeLease(this.#sql, { id });
    this.id = id;
    this.#renewedAt = askedAt;
  }

  /** False if another node has revoked it. */
  async renew(): Promise<boolean> {
    // The hall that revoked a lone node's lease may have died since.
    if (!this.#shared && this.#wasRevoked) await this.revokeLapsed();
    const askedAt = performance.now();
    const rows = await renewLease(this.#sql, { id: this.id });
    if (rows.length) this.#renewedAt = askedAt;
    return rows.length > 0;
  }

  async revokeLapsed(): Promise<void> {
    const others = await otherLeases(this.#sql, { id: this.id });
    const [before, now] = [this.#seen, performance.now()];
    this.#seen = new Map();
    for (const { id, stamp } of others) {
      const earlier = before.get(id);
      const since = earlier?.stamp === stamp ? earlier.since : now;
      this.#seen.set(id, { stamp, since });
      if (now - since >= LAPSE_MS) await revokeLease(this.#sql, { id, stamp });
    }
  }

  async release(): Promise<void> {
    await releaseLease(this.#sql, { id: this.id });
  }
}
