import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { halt } from "../halt.ts";
import type { Log } from "../log.ts";
import { StartupError } from "../startup-error.ts";
import { type Migration, migrate } from "./migrate.ts";
import { type PostgresServer, Unreachable } from "./postgres-server.ts";
import { claim, SILENCE_MS, type Tenancy, yieldToResidents } from "./tenancy.ts";

const BEAT_MS = 1000;
const RETRY_MS = 250;
/** When Redis goes or comes back, nodes don't all notice in the same beat. */
const BEATS_TO_CUT_OFF = 4;

// A node tells the others whether it has the bus by its connection's name.
const [ON_BUS, OFF_BUS] = ["taoyuan, on the bus", "taoyuan"];
const BEAT = `
  SELECT set_config('application_name', $1, false), EXISTS (
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
    AND application_name = '${ON_BUS}' AND state_change > now() - interval '2 s') AS "othersOnBus"`;

async function enter(
  server: PostgresServer,
  tenancy: Tenancy,
  migrations: Migration[],
  isNew: boolean,
): Promise<pg.Client> {
  const client = await server.connect();
  try {
    const { rows } = await client.query("SHOW server_encoding");
    if (rows[0].server_encoding !== "UTF8") throw new StartupError("The database must have the encoding UTF8.");
    await client.query(
      `SET idle_session_timeout = ${SILENCE_MS}; SET idle_in_transaction_session_timeout = ${SILENCE_MS}`,
    );
    if (isNew) await yieldToResidents(client);
    await claim(client, tenancy);
    await migrate(
      { exec: (text) => client.query(text), query: (text, values) => client.query(text, values) },
      migrations,
    );
    return client;
  } catch (error) {
    await client.end();
    throw error;
  }
}

/** The connection that holds this hall's locks. If it is lost it is made again, and if the place is taken the hall stops. */
export class Tenant {
  hasBus = (): boolean => false;
  #client: pg.Client;
  #beatsCutOff = 0;
  readonly #leaving = new AbortController();

  private constructor(client: pg.Client) {
    this.#client = client;
  }

  /** The schema is migrated only once no other version can be using it. */
  static async moveIn(server: PostgresServer, tenancy: Tenancy, migrations: Migration[], log: Log): Promise<Tenant> {
    const tenant = new Tenant(await enter(server, tenancy, migrations, true));
    void tenant.#stay(() => enter(server, tenancy, migrations, false), log);
    return tenant;
  }

  /** Whether this node lacks the bus while another has it. */
  get isCutOff(): boolean {
    return this.#beatsCutOff >= BEATS_TO_CUT_OFF && !this.hasBus();
  }

  async moveOut(): Promise<void> {
    this.#leaving.abort();
    await this.#client.end();
  }

  async #stay(enterAgain: () => Promise<pg.Client>, log: Log): Promise<void> {
    while (await this.#wait(BEAT_MS)) {
      if (await this.#beat()) continue;
      void this.#client.end();
      let client: pg.Client | null = null;
      while (!client && (await this.#wait(RETRY_MS))) {
        client = await enterAgain().catch((error) => {
          const isRefused = error instanceof StartupError && !(error instanceof Unreachable);
          if (isRefused && !this.#leaving.signal.aborted)
            halt(`This hall lost its database for a while. ${error.message}`);
          return null;
        });
      }
      if (!client || this.#leaving.signal.aborted) return client?.end();
      this.#client = client;
      log.warn("the hall has its lock on the database again");
    }
  }

  async #beat(): Promise<boolean> {
    const hasBus = this.hasBus();
    const beat = { text: BEAT, values: [hasBus ? ON_BUS : OFF_BUS], query_timeout: SILENCE_MS / 2 };
    const answer = await this.#client.query<{ othersOnBus: boolean }>(beat).catch(() => null);
    this.#beatsCutOff = !hasBus && answer?.rows[0]?.othersOnBus ? this.#beatsCutOff + 1 : 0;
    return answer !== null;
  }

  /** False once the hall is leaving. */
  #wait(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.#leaving.signal }).catch(() => false);
  }
}
