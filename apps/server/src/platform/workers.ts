import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { root } from "./installation.ts";

const IDLE_MS = 60_000;

/** Threads for work that would hold up the event loop. They start when first needed, and end when idle. */
export class Workers {
  readonly #pools = new Map<string, Piscina>();

  /** Runs the default export of `<name>.worker.ts`, which the build bundles. Each name has its own threads. */
  run<Task, Result>(name: string, task: Task, signal?: AbortSignal): Promise<Result> {
    const pool =
      this.#pools.get(name) ??
      new Piscina({
        filename: pathToFileURL(join(root, "dist/server", `${name}.worker.js`)).href,
        minThreads: 0,
        maxThreads: Math.max(1, Math.min(4, availableParallelism() - 1)),
        idleTimeout: IDLE_MS,
      });
    this.#pools.set(name, pool);
    return pool.run(task, { signal });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#pools.values()].map((pool) => pool.destroy()));
  }
}
