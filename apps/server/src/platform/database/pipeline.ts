// A transaction on a server, in few round trips: each costs both sides more CPU than most statements do.
import pg from "pg";
import { inUtc, type Prepared, parseTimestamp, type Sql, TIMESTAMP_TYPE } from "./sql.ts";

const types = new pg.TypeOverrides();
types.setTypeParser(TIMESTAMP_TYPE, parseTimestamp);

const prepared = (statement: Prepared | string): Partial<Prepared> & { text: string } =>
  typeof statement === "string" ? { text: statement } : statement;

export function send(
  to: pg.Pool | pg.Client,
  statement: Prepared | string,
  values?: unknown[],
): Promise<pg.QueryResult> {
  const { name, text } = prepared(statement);
  return to.query({ name, text, values: inUtc(values), types });
}

const ignore = (): void => {};

/** Its client is in pipeline mode. All that is called in one tick leaves in one write. */
class Pipeline implements Sql {
  readonly #client: pg.Client;
  /** Resolves once all that were sent have succeeded, or rejects with the first failure. */
  #sent: Promise<unknown> = Promise.resolve();
  readonly #begun: Promise<unknown>;
  #mayWrite = false;
  #isOver = false;

  constructor(client: pg.Client) {
    this.#client = client;
    this.#begun = this.#send("BEGIN");
  }

  async query<Row>(statement: Prepared | string, values?: unknown[]): Promise<Row[]> {
    if (this.#isOver) throw new Error("the transaction is over");
    const { text, isSilent } = prepared(statement);
    // Behind a BEGIN that failed, a write would be committed by itself. All that follow it wait too, and so keep their order.
    this.#mayWrite ||= !text.startsWith("SELECT");
    if (this.#mayWrite) await this.#begun;
    const result = this.#send(statement, values);
    return isSilent ? [] : (await result).rows;
  }

  async commit(): Promise<void> {
    this.#isOver = true;
    await this.#begun;
    // After a statement has failed, Postgres answers a COMMIT with a rollback and no error.
    if ((await this.#send("COMMIT")).command !== "COMMIT") throw new Error("the transaction was rolled back");
  }

  async rollBack(): Promise<void> {
    this.#isOver = true;
    await this.#begun.catch(ignore);
    await this.#client.query("ROLLBACK");
  }

  #send(statement: Prepared | string, values?: unknown[]): Promise<pg.QueryResult> {
    const { stream } = this.#client.connection;
    if (!stream.writableCorked) {
      stream.cork();
      process.nextTick(() => stream.uncork());
    }
    const own = send(this.#client, statement, values);
    // An earlier failure is the cause of its own, so that one is told. Whatever is sent next rejects with it too.
    const result = this.#sent.then(() => own);
    for (const outcome of [own, result]) outcome.catch(ignore);
    this.#sent = result;
    return result;
  }
}

export async function inTransaction<Value>(pool: pg.Pool, work: (tx: Sql) => Promise<Value>): Promise<Value> {
  const client = await pool.connect();
  const pipeline = new Pipeline(client);
  let unusable = false;
  try {
    const value = await work(pipeline);
    await pipeline.commit();
    return value;
  } catch (error) {
    await pipeline.rollBack().catch(() => (unusable = true));
    throw error;
  } finally {
    client.release(unusable);
  }
}
