import { Prisma, type PrismaClient } from "../../generated/client.ts";

export type Db = PrismaClient;
/** Inside a transaction use only this. The embedded database has one connection, so `Db` would wait for ever. */
export type Tx = Prisma.TransactionClient;

/** The driver itself, for migrations and for the journal's hot path. A `name` keeps the statement prepared. */
export interface Sql {
  query<Row>(text: string, values?: unknown[], name?: string): Promise<Row[]>;
}

export interface Database {
  db: Db;
  sql: Sql;
  /** What the database doesn't do for itself: vacuuming and checkpoints. */
  maintain?(): Promise<void>;
  close(): Promise<void>;
}

/** Generous, since on the embedded database a transaction waits for all before it. */
export const transactionOptions = { maxWait: 20_000, timeout: 20_000 };

export function isDuplicate(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === "P2002";
}

/** Whether a row that the query named or referred to does not exist. */
export function isMissingRow(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && ["P2003", "P2025"].includes(error.code);
}

// The system's codes, Postgres's and Prisma's for a connection that is down, and pg's words where it gives no code.
const OUTAGE_CODE = /^(ECONN|EPIPE|ETIMEDOUT|EHOST|ENOTFOUND|EAI_|57P0|08|P100[128]|P1017|P202[48])/;
const OUTAGE_WORDS =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|the database system is|Can't reach database/;

/** Whether the database was out of reach, so that the same request may work in a moment. */
export function isOutage(error: unknown): boolean {
  return (
    error instanceof Error &&
    (OUTAGE_CODE.test(String((error as { code?: unknown }).code)) || OUTAGE_WORDS.test(error.message))
  );
}

/** Makes what one account does in several tabs happen in turn, until the transaction ends. */
export async function lockUsers(tx: Tx, ids: string[]): Promise<void> {
  await tx.$queryRaw`SELECT id FROM "User" WHERE id = ANY(${ids}) ORDER BY id FOR NO KEY UPDATE`;
}
