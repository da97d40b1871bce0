import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../installation.ts";
import { StartupError } from "../startup-error.ts";
import type { Sql } from "./sql.ts";

/** One connection, since the lock belongs to it. */
export interface MigrationConnection {
  exec(statements: string): Promise<unknown>;
  query(text: string, values?: unknown[]): Promise<{ rows: unknown[] }>;
}

type Applied = { migration_name: string; checksum: string; finished_at: unknown };

// The lock and the history are Prisma's own, so its tools understand this database.
const LOCK = 72707369;
const HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id VARCHAR(36) PRIMARY KEY, checksum VARCHAR(64) NOT NULL, finished_at TIMESTAMPTZ,
  migration_name VARCHAR(255) NOT NULL, logs TEXT, rolled_back_at TIMESTAMPTZ,
  started_at TIMESTAMPTZ NOT NULL DEFAULT now(), applied_steps_count INTEGER NOT NULL DEFAULT 0)`;
const RECORD = `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`;

export interface Migration {
  name: string;
  statements: string;
  checksum: string;
}

export class NewerData extends StartupError {}

/** In the order in which they apply. */
export function readMigrations(folder = join(root, "prisma/migrations")): Migration[] {
  return readdirSync(folder)
    .filter((name) => /^\d+_/.test(name))
    .sort()
    .map((name) => {
      const statements = readFileSync(join(folder, name, "migration.sql"), "utf8");
      return { name, statements, checksum: createHash("sha256").update(statements).digest("hex") };
    });
}

/** Tells one hall's database from every other, even from a copy of it that was restored or cloned on its server. */
export async function identityOf(sql: Sql): Promise<string> {
  const [row] = await sql.query<{ id: string }>(`
    SELECT left(md5(id || (SELECT oid FROM pg_database WHERE datname = current_database())), 12) AS id
    FROM _prisma_migrations ORDER BY migration_name, id LIMIT 1`);
  return String(row?.id);
}

/** Applies each migration that the database lacks, whole or not at all. */
export async function migrate(connection: MigrationConnection, migrations: Migration[]): Promise<void> {
  await connection.query("SELECT pg_advisory_lock($1)", [LOCK]);
  try {
    await connection.exec(HISTORY);
    const history = await connection.query("SELECT * FROM _prisma_migrations WHERE rolled_back_at IS NULL");
    const applied = history.rows as Applied[];
    for (const { migration_name: name, checksum, finished_at } of applied) {
      const known = migrations.find((migration) => migration.name === name);
      if (!known) throw new NewerData(`The data was written by a newer Taoyuan (it has ${name}). Upgrade to open it.`);
      if (known.checksum !== checksum)
        throw new StartupError(`The migration ${name} has changed since it was applied.`);
      if (!finished_at) throw new StartupError(`The migration ${name} was begun by another tool and did not finish.`);
    }
    for (const { name, statements, checksum } of migrations) {
      if (applied.some((row) => row.migration_name === name)) continue;
      await connection.exec("BEGIN");
      try {
        await connection.exec(statements);
        await connection.query(RECORD, [randomUUID(), checksum, name]);
        await connection.exec("COMMIT");
      } catch (error) {
        await connection.exec("ROLLBACK");
        throw new StartupError(`The migration ${name} failed and changed nothing: ${(error as Error).message}`);
      }
    }
  } finally {
    await connection.query("SELECT pg_advisory_unlock($1)", [LOCK]);
  }
}
