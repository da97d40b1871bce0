// The driver itself. Features reach it through their statements; only code that works on any table writes SQL here.

/** Each connection to a server plans it once. */
export interface Prepared {
  name: string;
  text: string;
  /** It gives no rows, so a transaction may go on without waiting for it. */
  isSilent?: boolean;
}

/** Columns of time hold UTC and name no zone, so pass a `Date` rather than rely on the database's `now()`. */
export interface Sql {
  query<Row>(statement: Prepared | string, values?: unknown[]): Promise<Row[]>;
}

export interface SqlPool extends Sql {
  /**
   * Inside it use only `tx`, as with Prisma's. It commits if `work` resolves.
   * Statements run in the order in which they are called, so those that don't need each other's rows may be awaited
   * together. A silent one's failure may show only at a later one, or at the commit.
   */
  transaction<Value>(work: (tx: Sql) => Promise<Value>): Promise<Value>;
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const TIMESTAMP_TYPE = 1114;

/** Both drivers would read such a column in this machine's zone, and `pg` would write it so too. */
export const parseTimestamp = (text: string): Date => new Date(`${text.replace(" ", "T")}Z`);

export const inUtc = (values: unknown[] = []): unknown[] =>
  values.map((value) => (value instanceof Date ? value.toISOString() : value));
