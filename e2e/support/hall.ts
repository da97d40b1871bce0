import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Api, Connection } from "@taoyuan/client";
import WebSocket from "ws";
import { freePort } from "../../scripts/services.mjs";

const BIN = fileURLToPath(new URL("../../bin/taoyuan.js", import.meta.url));
const START_MS = 90_000;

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
  readonly dataDir = mkdtempSync(join(tmpdir(), "taoyuan-e2e-"));
  #process: ChildProcess | null = null;
  #sockets: Connection[] = [];
  #admin: Promise<Person> | undefined;
  #names = 0;

  /** Starts it, unless it runs. After `kill`, it comes back at the same address with the same data. */
  async start(): Promise<void> {
    if (this.#process) return;
    this.url ||= `http://127.0.0.1:${await freePort()}`;
    const { DATABASE_URL, REDIS_URL, PUBLIC_URL, JWT_SECRET, ...inherited } = process.env;
    const settings = { HOST: "127.0.0.1", PORT: new URL(this.url).port, DATA_DIR: this.dataDir };
    const env = { ...inherited, ...settings, RATE_LIMIT: "off", BCRYPT_COST: "4", BOT_PACE: "0" };
    const child = spawn(process.execPath, [BIN, "serve"], { env, stdio: ["ignore", "pipe", "pipe"] });
    this.#process = child;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        this.output += text;
      });
    }
    for (const deadline = Date.now() + START_MS; Date.now() < deadline && child.exitCode === null; await sleep(100)) {
      if ((await fetch(`${this.url}/healthz`).catch(() => null))?.ok) return;
    }
    await this.kill();
    throw new Error(`The hall did not start. Has \`npm run build\` run?\n${this.output}`);
  }

  /** As `kill -9` does. */
  async kill(): Promise<void> {
    const child = this.#process;
    this.#process = null;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Tests share a hall, so each name gets a number. */
  uniqueName(stem = "Player"): string {
    return `${stem}${++this.#names}`;
  }

  async register(stem?: string): Promise<Person> {
    const body = { name: this.uniqueName(stem), password: PASSWORD };
    return this.#person(await new Api(this.url).call("POST /auth/register", { body }));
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
    rmSync(this.dataDir, { recursive: true, force: true });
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
