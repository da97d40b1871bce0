// Who may use a Postgres database together. Each hall says so with advisory locks, which last as long as its connection.
import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { buildId } from "../build.ts";
import { RENEW_EVERY_MS } from "../lease.ts";
import { StartupError } from "../startup-error.ts";

/** A hall without a bus must be the only one on its database. Nodes share it, and a shell command only visits. */
export type Tenancy = "sole" | "shared" | "visit";

/** Postgres ends a tenant's connection after this much silence. By itself it would miss a dead host for two hours. */
export const SILENCE_MS = 10_000;
/** Postgres takes a moment to notice that a killed hall is gone. */
const LEAST_PATIENCE_MS = 2000;
const LOCK = 7_468_697;

const TAKEN = "Another Taoyuan is using this database. To run several nodes, give each the same REDIS_URL.";
const OTHER_VERSION =
  "Another version of Taoyuan is using this database. Stop all of its nodes first, or use the version that they run.";

/** `build` is null for 0.1.0, which holds no lock that names it. */
type Other = { pid: number; build: number | null; heardAt: string | null };

const OTHERS = `
  WITH held AS (
    SELECT * FROM pg_locks WHERE locktype = 'advisory' AND granted AND pid <> pg_backend_pid()
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))
  SELECT pid, (SELECT objid::int FROM held WHERE pid = tenant.pid AND classid = ${LOCK} AND objsubid = 2) AS build,
    (SELECT state_change::text FROM pg_stat_activity WHERE pid = tenant.pid) AS "heardAt"
  FROM held tenant WHERE classid = 0 AND objid = ${LOCK} AND objsubid = 1`;

/** Takes the locks, or throws the reason why this hall must stay out. */
export async function claim(client: pg.Client, tenancy: Tenancy): Promise<void> {
  const build = Number.parseInt(buildId(), 16);
  const kind = tenancy === "sole" ? "" : "_shared";
  await client.query("SELECT pg_advisory_lock_shared($1, $2)", [LOCK, build]);
  const firstHeard = new Map<number, string | null>();
  for (const began = performance.now(); ; await sleep(150 + 100 * Math.random())) {
    const held: boolean =
      tenancy === "visit" ||
      (await client.query(`SELECT pg_try_advisory_lock${kind}($1) AS held`, [LOCK])).rows[0].held;
    const others = (await client.query<Other>(OTHERS)).rows;
    const inTheWay = held ? others.filter((other) => other.build !== build) : others;
    if (held && !inTheWay.length) return;
    if (held && tenancy !== "visit") await client.query(`SELECT pg_advisory_unlock${kind}($1)`, [LOCK]);

    for (const { pid, heardAt } of inTheWay) if (!firstHeard.has(pid)) firstHeard.set(pid, heardAt);
    const willStay = inTheWay.some(({ pid, build, heardAt }) => build === null || heardAt !== firstHeard.get(pid));
    const patience = LEAST_PATIENCE_MS + (willStay ? 0 : SILENCE_MS);
    if (performance.now() - began > patience) throw new StartupError(held ? OTHER_VERSION : TAKEN);
  }
}

const DOUBTFUL_LEASES = `
  SELECT id, "renewedAt"::text AS at FROM "Lease"
  WHERE NOT starts_with(id, $1) OR "renewedAt" < pg_postmaster_start_time() AT TIME ZONE 'UTC'`;

/**
 * After a restart of Postgres a running hall holds no lock, though its lease shows it. This gives it the time to take
 * its lock again before a newcomer does. 0.1.0 never does so, and is known by its lease alone.
 */
export async function yieldToResidents(client: pg.Client): Promise<void> {
  if (!(await client.query(`SELECT to_regclass('"Lease"') AS found`)).rows[0].found) return;
  const look = async (): Promise<{ id: string; at: string }[]> =>
    (await client.query(DOUBTFUL_LEASES, [buildId()])).rows;
  const before = await look();
  if (!before.length) return;
  await sleep(1.5 * RENEW_EVERY_MS);
  const renewed = (await look()).filter(({ id, at }) => !before.some((lease) => lease.id === id && lease.at === at));
  if (renewed.some(({ id }) => !id.startsWith(buildId()))) throw new StartupError(OTHER_VERSION);
}
