import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Api, Connection } from "@taoyuan/client";
import WebSocket from "ws";
import { startServer } from "../../scripts/server-process.mjs";

const PROGRAM = fileURLToPath(new URL("seeded-hall.mjs", import.meta.url));

/** The browser resolves this name to loopback, yet treats it as any plain-http address on a local network. */
export const LAN_HOST = "hall.test";
export const PASSWORD = "correct horse";

/** An account, which can act through the SDK or be given a page with `open({ as })`. */
export interface Person {
  id: string;
  name: string;
  token: string;
  api: Api;
  /** A socket of this account's, closed when the test ends. */
  connect(): Promise<Connection>;
}

/** The built hall, as a real process on loopback with scratch data. */
export class Hall {
  url = "";
  /** All that it has printed. */
  output = "";
  readonly #scratch = mkdtempSync(join(tmpdir(), "taoyuan-e2e-"));
  readonly #seedFile = join(this.#scratch, "seed.json");
  readonly dataDir = join(this.#scratch, "data");
  readonly #settings: Record<string, string>;
  #process: Awaited<ReturnType<typeof startServer>> | null = null;
  #sockets: Connection[] = [];
  #admin: Promise<Person> | undefined;
  #names = 0;

  constructor(settings: Record<string, string> = {}) {
    this.#settings = settings;
    this.seed("");
  }

  /** From now on the games that it deals, and what its bots decide, follow from this. */
  seed(seed: string): void {
    writeFileSync(`${this.#seedFile}.test`, JSON.stringify({ seed, deals: 0 }));
    renameSync(`${this.#seedFile}.test`, this.#seedFile);
  }

  /** Starts it, unless it runs. After `kill`, it comes back at the same address with the same data. */
  async start(settings = this.#settings): Promise<void> {
    if (this.#process) return;
    const PORT = this.url ? new URL(this.url).port : "0";
    this.#process = await startServer([PROGRAM, this.#seedFile], {
      env: { PORT, DATA_DIR: this.dataDir, RATE_LIMIT: "off", BCRYPT_COST: "4", BOT_PACE: "0", ...settings },
      onOutput: (text) => {
        this.output += text;
      },
    });
    this.url = this.#process.url;
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    await this.#process?.stop("SIGKILL");
    this.#process = null;
  }

  /** With other `settings`, until the next restart. */
  async restart(settings?: Record<string, string>): Promise<void> {
    await this.kill();
    await this.start(settings);
  }

  /** Tests share a hall, so each name gets a number. */
  uniqueName(stem = "Player"): string {
    return `${stem}${++this.#names}`;
  }

  async register(stem?: string): Promise<Person> {
    const body = { name: this.uniqueName(stem), password: PASSWORD };
    return this.#person(await new Api(this.url).call("POST /auth/register", { body }));
  }

  /** For an account that was registered on a page. */
  async logIn(name: string): Promise<Person> {
    return this.#person(await new Api(this.url).call("POST /auth/login", { body: { name, password: PASSWORD } }));
  }

  async guest(stem?: string): Promise<Person> {
    return this.#person(await new Api(this.url).call("POST /auth/guest", { body: { name: this.uniqueName(stem) } }));
  }

  /** The hall's one admin, made with the link that start-up printed. Put back any switch that a test changes. */
  admin(): Promise<Person> {
    this.#admin ??= this.register("Admin").then(async (admin) => {
      const code = [...this.output.matchAll(/\/admin#([\w-]+)/g)].pop()?.[1] ?? "";
      await admin.api.call("POST /admin/claim", { body: { code } });
      return admin;
    });
    return this.#admin;
  }

  closeSockets(): void {
    for (const socket of this.#sockets.splice(0)) socket.close();
  }

  async dispose(): Promise<void> {
    this.closeSockets();
    await this.kill();
    rmSync(this.#scratch, { recursive: true, force: true });
  }

  #person({ token, user }: { token: string; user: { id: string; name: string } }): Person {
    const connect = async (): Promise<Connection> => {
      const socket = new Connection({ url: this.url, token, WebSocket });
      this.#sockets.push(socket);
      await socket.ready();
      return socket;
    };
    return { id: user.id, name: user.name, token, api: new Api(this.url, token), connect };
  }
}
