// Connects as libpq would. The driver by itself takes every sslmode for verify-full, and never tries a second way.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { type DatabaseAddress, SslMode } from "../database-url.ts";
import { StartupError } from "../startup-error.ts";

const CONNECT_SECONDS = 5;
const SOCKET_FOLDERS = ["/var/run/postgresql", "/tmp"];
const NO_SSL = "The server does not support SSL connections";

type Ssl = pg.ClientConfig["ssl"];

export class Unreachable extends StartupError {}

/** The file that the address or the environment names, or else the usual one, if that is there. */
function readPem(named: string | undefined, usual: string): string | undefined {
  const folder = process.env.APPDATA ? join(process.env.APPDATA, "postgresql") : join(homedir(), ".postgresql");
  const path = named || join(folder, usual);
  if (!named && !existsSync(path)) return undefined;
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new StartupError(
      `DATABASE_URL needs ${path}, which can't be read (${(error as NodeJS.ErrnoException).code}).`,
    );
  }
}

/** With SSL and without, in the order in which to try them. */
function waysOf(address: DatabaseAddress): Ssl[] {
  const { env } = process;
  const rootFile = address.sslrootcert ?? env.PGSSLROOTCERT;
  const isSystem = rootFile === "system";
  const { data: mode } = SslMode.safeParse(address.sslmode ?? (env.PGSSLMODE || (isSystem ? "verify-full" : "prefer")));
  if (!mode) throw new StartupError(`PGSSLMODE must be one of ${SslMode.options.join(", ")}.`);
  if (isSystem && mode !== "verify-full")
    throw new StartupError("DATABASE_URL needs sslmode=verify-full with sslrootcert=system.");
  if (mode === "disable") return [false];

  const ca = isSystem ? undefined : readPem(rootFile, "root.crt");
  if (mode === "verify-ca" && !ca) throw new StartupError("DATABASE_URL needs sslrootcert with sslmode=verify-ca.");
  const ssl: Ssl = {
    ca,
    crl: readPem(address.sslcrl ?? env.PGSSLCRL, "root.crl"),
    cert: readPem(address.sslcert ?? env.PGSSLCERT, "postgresql.crt"),
    key: readPem(address.sslkey ?? env.PGSSLKEY, "postgresql.key"),
    passphrase: address.sslpassword,
    rejectUnauthorized: mode === "verify-full" || ca !== undefined,
    ...(mode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
  return mode === "allow" ? [false, ssl] : mode === "prefer" ? [ssl, false] : [ssl];
}

/** What the address leaves out, the driver takes from PGUSER and the like. */
function settingsOf(address: DatabaseAddress): pg.ClientConfig & { host: string } {
  const port = Number(address.port ?? (process.env.PGPORT || 5432));
  const socket = (): string | undefined =>
    SOCKET_FOLDERS.find((folder) => existsSync(join(folder, `.s.PGSQL.${port}`)));
  return {
    host: address.host ?? (process.env.PGHOST || socket() || "localhost"),
    port,
    database: address.dbname,
    user: address.user,
    password: address.password,
    options: address.options,
    application_name: address.application_name,
    keepAlive: address.keepalives !== "0",
    keepAliveInitialDelayMillis: 1000 * Number(address.keepalives_idle ?? 0),
    enableChannelBinding: address.channel_binding !== "disable",
  };
}

export class PostgresServer {
  /** For a pool. It connects the way that last worked. */
  readonly PooledClient: new () => pg.Client;
  readonly #address: DatabaseAddress;
  #worked: pg.ClientConfig = {};

  constructor(address: DatabaseAddress) {
    this.#address = address;
    const worked = (): pg.ClientConfig => this.#worked;
    this.PooledClient = class extends pg.Client {
      constructor(poolSettings?: pg.ClientConfig) {
        super({ ...poolSettings, ...worked() });
      }
    };
  }

  async connect(): Promise<pg.Client> {
    const settings = settingsOf(this.#address);
    const connectionTimeoutMillis = 1000 * Number(this.#address.connect_timeout ?? CONNECT_SECONDS);
    const causes = new Set<string>();
    for (const ssl of settings.host.startsWith("/") ? [false] : waysOf(this.#address)) {
      const client = new pg.Client({ ...settings, ssl, connectionTimeoutMillis });
      client.on("error", () => {}); // its next query fails instead
      try {
        await client.connect();
        this.#worked = { ...settings, ssl };
        return client;
      } catch (error) {
        const { message, code, syscall } = error as NodeJS.ErrnoException;
        causes.delete(NO_SSL);
        if (message !== NO_SSL || !causes.size) causes.add(message || String(code));
        void client.end();
        if (syscall === "connect" || syscall === "getaddrinfo" || message === "timeout expired") break;
      }
    }
    throw new Unreachable(
      `The database at ${settings.host}:${settings.port} can't be reached: ${[...causes].join("; ")}.`,
    );
  }
}
