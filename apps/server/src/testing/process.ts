import { execFile } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchEnv, startServer } from "../../../../scripts/server-process.mjs";
import { root } from "../platform/installation.ts";
import { TEST_SETTINGS } from "./hall.ts";
import { Crowd } from "./person.ts";
import { scratchStorage } from "./storage.ts";

const BIN = join(root, "bin/taoyuan.js");

/** Runs the built command to its end. */
export function taoyuan(args, { env = {}, input = "", bin = BIN } = {}) {
  return new Promise((resolve) => {
    const options = { env: { ...scratchEnv, ...env }, timeout: 100_000, maxBuffer: 2 ** 26 };
    const child = execFile(process.execPath, [bin, ...args], options, (_error, stdout, stderr) =>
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
  #server;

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
    const onOutput = (text) => (this.output += text);
    this.#server = await startServer([this.bin, "serve"], { env: this.settings, onOutput });
    this.url = this.#server.url;
    this.pid = this.#server.pid;
    this.settings.PORT = new URL(this.url).port;
  }

  /** Resolves with the exit code once it ends by itself. */
  ended() {
    return this.#server.exited;
  }

  /** Resolves with the exit code. */
  async stop(signal) {
    return this.#server?.stop(signal);
  }
}
