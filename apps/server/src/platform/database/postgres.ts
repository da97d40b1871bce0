import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { PrismaClient } from "../../generated/client.ts";
import type { DatabaseAddress } from "../database-url.ts";
import type { Log } from "../log.ts";
import { type Database, transactionOptions } from "./database.ts";
import { readMigrations } from "./migrate.ts";
import { inTransaction, send } from "./pipeline.ts";
import { PostgresServer } from "./postgres-server.ts";
import { quoted, type Sql } from "./sql.ts";
import type { Tenancy } from "./tenancy.ts";
import { Tenant } from "./tenant.ts";

// A frozen node must not hold its locks for long, or it would stall the others.
const BOUNDS = { lock_timeout: 10_000, idle_in_transaction_session_timeout: 5000, statement_timeout: 30_000 };

function sqlOn(pool: pg.Pool): Sql {
  return { query: async (statement, values) => (await send(pool, statement, values)).rows };
}

export async function openPostgres(
  address: DatabaseAddress,
  tenancy: Tenancy,
  log: Log,
  migrations = readMigrations(),
): Promise<Database> {
  const server = new PostgresServer(address);
  const tenant = await Tenant.moveIn(server, tenancy, migrations, log);

  function createPool(max: number): pg.Pool {
    // A connection stays open when idle, since it holds the prepared statements.
    const waits = { connectionTimeoutMillis: 20_000, idleTimeoutMillis: 0 };
    const pool = new pg.Pool({ Client: server.PooledClient, max, pipeline: true, ...waits, ...BOUNDS });
    pool.on("error", (err) => log.warn({ err }, "an idle database connection was lost"));
    pool.on("connect", (client) => client.on("error", () => {})); // one in use fails its query instead
    return pool;
  }
  const [general, priority] = [createPool(10), createPool(4)];
  const db = new PrismaClient({ adapter: new PrismaPg(general), transactionOptions });
  return {
    db,
    tenant,
    sql: { ...sqlOn(general), transaction: (work) => inTransaction(general, work) },
    prioritySql: sqlOn(priority),
    snapshot: (_, read) =>
      inTransaction(general, async (sql) => {
        await sql.query("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY");
        await sql.query("SET LOCAL DateStyle = ISO");
        await sql.query("SET LOCAL idle_in_transaction_session_timeout = '10 min'"); // it waits for a slow disk
        return read({ sql, rowsOf: (table) => `(SELECT ctid AS "#at", * FROM ${quoted(table)})` });
      }),
    async close() {
      await db.$disconnect();
      await Promise.all([general.end(), priority.end(), tenant.moveOut()]);
    },
  };
}
