// A Node server in a process of its own, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";

const START_MS = 90_000;

const { DATABASE_URL, REDIS_URL, PUBLIC_URL, JWT_SECRET, HOST, ...rest } = process.env;
/** The shell's environment, without the settings that would lead a scratch hall to a real one, or off loopback. */
export const scratchEnv = rest;

const living = new Set();
process.once("exit", () => {
  for (const child of living) child.kill("SIGKILL");
});

/**
 * Runs `node ...args`, and resolves once it has printed "is open at <url>". It is killed when this process exits.
 *
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, onOutput?: (text: string, stream: "stdout" | "stderr") => void }} [options]
 */
export async function startServer(args, { env, onOutput } = {}) {
  const child = spawn(process.execPath, args, { env: { ...scratchEnv, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  living.add(child);
  const exited = once(child, "close").finally(() => living.delete(child));
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => onOutput?.(text, stream));
  }

  let printed = "";
  const patience = setTimeout(() => child.kill("SIGKILL"), START_MS);
  /** @type {string} */
  const url = await new Promise((resolve, reject) => {
    function look(text) {
      printed += text;
      const found = /is open at (\S+)\s/.exec(printed)?.[1];
      if (!found) return;
      for (const stream of [child.stdout, child.stderr]) stream.off("data", look);
      resolve(found);
    }
    for (const stream of [child.stdout, child.stderr]) stream.on("data", look);
    exited.then(() => reject(new Error(`node ${args.join(" ")} did not start:\n${printed}`)), reject);
  }).finally(() => clearTimeout(patience));

  return {
    url,
    pid: /** @type {number} */ (child.pid),
    exited: exited.then(([code]) => code),
    /**
     * Resolves with the exit code, which is null if the signal ended it. A second call only gives that again.
     *
     * @param {NodeJS.Signals} [signal]
     * @returns {Promise<number | null>}
     */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
