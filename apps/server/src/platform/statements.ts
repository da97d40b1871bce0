import { float, statement, text, texts } from "./database/statement.ts";

/** Makes what one account does in several tabs happen in turn, until the transaction ends. */
export const lockUsers = statement(
  "lock users",
  { takes: { ids: texts }, gives: { id: text } },
  `SELECT id FROM "User" WHERE id = ANY($ids::text[]) ORDER BY id FOR NO KEY UPDATE`,
);

export const ping = statement("ping", {}, "SELECT");

export const whenMade = statement(
  "when made",
  { gives: { at: float } },
  "SELECT extract(epoch FROM min(finished_at))::float8 * 1000 AS at FROM _prisma_migrations",
);

// The lease goes by the connections that the journal has to itself.
const NOW = "(now() AT TIME ZONE 'UTC')";

export const takeLease = statement(
  "lease: take",
  { takes: { id: text } },
  `INSERT INTO "Lease" (id, "renewedAt") VALUES ($id, ${NOW})`,
);

export const renewLease = statement(
  "lease: renew",
  { takes: { id: text }, gives: { id: text } },
  `UPDATE "Lease" SET "renewedAt" = ${NOW} WHERE id = $id RETURNING id`,
);

export const otherLeases = statement(
  "lease: others",
  { takes: { id: text }, gives: { id: text, stamp: text } },
  `SELECT id, "renewedAt"::text AS stamp FROM "Lease" WHERE id <> $id`,
);

export const revokeLease = statement(
  "lease: revoke",
  { takes: { id: text, stamp: text } },
  `DELETE FROM "Lease" WHERE id IN (
     SELECT id FROM "Lease" WHERE id = $id AND "renewedAt"::text = $stamp FOR UPDATE SKIP LOCKED)`,
);

export const revokeAllLeases = statement("lease: revoke all", {}, `DELETE FROM "Lease"`);

export const releaseLease = statement("lease: release", { takes: { id: text } }, `DELETE FROM "Lease" WHERE id = $id`);
