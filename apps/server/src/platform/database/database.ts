import type { Prisma, PrismaClient } from "../../generated/client.ts";
import type { Upkeep } from "./embedded-upkeep.ts";
import type { Sql, SqlPool } from "./sql.ts";
import type { Tenant } from "./tenant.ts";

export type Db = PrismaClient;
/** Inside a transaction use only this. The embedded database has one connection, so `Db` would wait for ever. */
export type Tx = Prisma.TransactionClient;

/** The tables as they were at one moment. */
export interface Snapshot {
  sql: Sql;
  /** A subquery of the table's rows, each with its place on disk then, a `tid`, as the column "#at". */
  rowsOf(table: string): string;
}

export interface Database {
  db: Db;
  sql: SqlPool;
  /** For the journal and the lease. On a server it has connections of its own, so a busy lobby can't hold up a move. */
  prioritySql: Sql;
  /** It holds up nobody, however long `read` takes. */
  snapshot<Value>(tables: string[], read: (snapshot: Snapshot) => Promise<Value>): Promise<Value>;
  /** What the embedded database doesn't do for itself. */
  upkeep?: Upkeep;
  /** On a server. */
  tenant?: Tenant;
  close(): Promise<void>;
}

/** Generous, since on the embedded database a transaction waits for all before it. */
export const transactionOptions = { maxWait: 20_000, timeout: 20_000 };

const codeOf = (error: unknown): string => (error instanceof Error && "code" in error ? String(error.code) : "");

// These go by Prisma's codes and by Postgres's own.
export function isDuplicate(error: unknown): boolean {
  return ["P2002", "23505"].includes(codeOf(error));
}

/** Whether a row that the query named or referred to does not exist. */
export function isMissingRow(error: unknown): boolean {
  return ["P2003", "P2025", "23503"].includes(codeOf(error));
}

// The system's codes, Postgres's and Prisma's for a connection that is down, and pg's words where it gives no code.
const OUTAGE_CODE = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENOTFOUND|EAI_|57P0|08|P100[128]|P1017|P202[48])/;
const OUTAGE_WORDS =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|the database system is|Can't reach database/;

/** Whether the database was out of reach, so that the same request may work in a moment. */
export function isOutage(error: unknown): boolean {
  return error instanceof Error && (OUTAGE_CODE.test(codeOf(error)) || OUTAGE_WORDS.test(error.message));
}
