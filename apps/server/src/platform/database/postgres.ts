import { setTimeout as sleep } from "node:timers/promises";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../generated/client.ts";
import type { Log } from "../log.ts";
import { StartupError } from "../startup-error.ts";
import { type Database, transactionOptions } from "./database.ts";
import { migrate, readMigrations } from "./migrate.ts";
import { inUtc, parseTimestamp, type Sql, TIMESTAMP_TYPE } from "./sql.ts";

/** A hall without a bus must be the only one on its database. Nodes share it, and a shell command only visits. */
export type Tenancy = "sole" | "shared" | "visit";

const TENANCY_LOCK = 7_468_697;
const CONNECT_MS = 5000;
// A frozen node must not hold its locks for long, or it would stall the others.
const BOUNDS = { lock_timeout: 10_000, idle_in_transaction_session_timeout: 5000, statement_timeout: 30_000 };

async function connect(connectionString: string): Promise<pg.Client> {
  let where = "DATABASE_URL";
  try {
    const client = new pg.Client({ connectionString, connectionTimeoutMillis: CONNECT_MS, keepAlive: true });
    where = `${client.host}:${client.port}`;
    client.on("error", () => {}); // if it drops, the lease still keeps two halls off one match
    await client.connect();
    return client;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StartupError(`The database at ${where} can't be reached: ${message || code}.`);
  }
}

async function moveIn(client: pg.Client, tenancy: Tenancy): Promise<void> {
  const { rows } = await client.query("SHOW server_encoding");
  if (rows[0].server_encoding !== "UTF8") throw new StartupError("The database must have the encoding UTF8.");
  if (tenancy === "visit") return;
  const tryLock = tenancy === "sole" ? "pg_try_advisory_lock" : "pg_try_advisory_lock_shared";
  // Postgres takes a moment to notice that a killed hall is gone.
  for (let tries = 0; tries < 10; tries++) {
    if ((await client.query(`SELECT ${tryLock}($1) AS held`, [TENANCY_LOCK])).rows[0].held) return;
    await sleep(200);
  }
  throw new StartupError("Another Taoyuan is using this database. To run several nodes, give each the same REDIS_URL.");
}

const types = new pg.TypeOverrides();
types.setTypeParser(TIMESTAMP_TYPE, parseTimestamp);

function sqlOn(connection: pg.Pool | pg.PoolClient): Sql {
  return {
    async query(statement, values) {
      const { name, text } = typeof statement === "string" ? { name: undefined, text: statement } : statement;
      return (await connection.query({ name, text, values: inUtc(values), types })).rows;
    },
  };
}

async function inTransaction<Value>(pool: pg.Pool, work: (tx: Sql) => Promise<Value>): Promise<Value> {
  const client = await pool.connect();
  let unusable = false;
  try {
    await client.query("BEGIN");
    const value = await work(sqlOn(client));
    // After a statement has failed, Postgres answers a COMMIT with a rollback and no error.
    if ((await client.query("COMMIT")).command !== "COMMIT") throw new Error("the transaction was rolled back");
    return value;
  } catch (error) {
    await client.query("ROLLBACK").catch(() => (unusable = true));
    throw error;
  } finally {
    client.release(unusable);
  }
}

export async function openPostgres(
  connectionString: string,
  tenancy: Tenancy,
  log: Log,
  migrations = readMigrations(),
): Promise<Database> {
  const holder = await connect(connectionString);
  try {
    await moveIn(holder, tenancy);
    await migrate(
      { exec: (text) => holder.query(text), query: (text, values) => holder.query(text, values) },
      migrations,
    );
  } catch (error) {
    await holder.end();
    throw error;
  }

  function createPool(max: number): pg.Pool {
    // A connection stays open when idle, since it holds the prepared statements.
    const waits = { connectionTimeoutMillis: 20_000, idleTimeoutMillis: 0 };
    const pool = new pg.Pool({ connectionString, max, keepAlive: true, ...waits, ...BOUNDS });
    pool.on("error", (err) => log.warn({ err }, "an idle database connection was lost"));
    pool.on("connect", (client) => client.on("error", () => {})); // one in use fails its query instead
    return pool;
  }
  const [general, priority] = [createPool(10), createPool(4)];
  const db = new PrismaClient({ adapter: new PrismaPg(general), transactionOptions });
  return {
    db,
    sql: { ...sqlOn(general), transaction: (work) => inTransaction(general, work) },
    prioritySql: sqlOn(priority),
    async close() {
      await db.$disconnect();
      await Promise.all([general.end(), priority.end(), holder.end()]);
    },
  };
}
