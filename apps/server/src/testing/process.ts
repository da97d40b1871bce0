import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { root } from "../platform/installation.ts";
import { TEST_SETTINGS } from "./hall.ts";
import { Crowd, until } from "./person.ts";
import { scratchStorage } from "./storage.ts";

const BIN = join(root, "bin/taoyuan.js");
const { DATABASE_URL: _, REDIS_URL: __, ...inherited } = process.env;

/** Runs the built command to its end. */
export function taoyuan(args, { env = {}, input = "" } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...inherited, ...env }, timeout: 100_000, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, [BIN, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

/** Storage that lasts for the current test. */
export async function storageForTest(options) {
  const storage = await scratchStorage(options);
  onTestFinished(storage.remove);
  return storage.settings;
}

/** The built hall as a process of its own, which is killed when the current test ends. */
export class HallProcess extends Crowd {
  output = "";

  constructor(settings, bin) {
    super(() => this.url);
    this.bin = bin;
    this.settings = { ...TEST_SETTINGS, ...settings };
  }

  static async start(settings, bin = BIN) {
    const hall = new HallProcess(settings, bin);
    onTestFinished(async () => {
      hall.dismiss();
      await hall.stop("SIGKILL");
    });
    await hall.launch();
    return hall;
  }

  /** Again on the same port, after a stop. */
  async launch() {
    this.output = "";
    this.child = spawn(process.execPath, [this.bin, "serve"], { env: { ...inherited, ...this.settings } });
    for (const stream of [this.child.stdout, this.child.stderr]) stream.on("data", (chunk) => (this.output += chunk));
    this.url = await until(() => {
      if (this.child.exitCode !== null) throw new Error(`the hall exited: ${this.output}`);
      return /is open at (\S+)\n/.exec(this.output)?.[1];
    }, 90_000);
    this.settings.PORT = new URL(this.url).port;
  }

  async stop(signal) {
    if (this.child.exitCode !== null || this.child.signalCode !== null) return;
    this.child.kill(signal);
    await once(this.child, "exit");
  }
}
