import { availableParallelism } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { root } from "./installation.ts";

const IDLE_MS = 60_000;
/** Nobody waits for such a thread to start, so its memory goes back sooner. */
const BEHIND_IDLE_MS = 2000;
/** V8 would let each thread's garbage take 48 MB. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };
/** Such a thread gets a tenth of a core that another wants. */
const BEHIND = 10;

/** Threads for work that would hold up the event loop. They start when first needed, and end when idle. */
export class Workers {
  readonly #pools = new Map<string, Piscina>();

  /** Whatever was under way has then been cut short. */
  isClosed = false;

  /** Runs the default export of `<name>.worker.ts`, which the build bundles. Each name has its own threads. */
  run<Task, Result>(name: string, task: Task, signal?: AbortSignal): Promise<Result> {
    const maxThreads = Math.max(1, Math.min(4, availableParallelism() - 1));
    return this.#pool(name, { maxThreads }).run(task, { signal });
  }

  /** The same in one thread, which on Linux gives way to all the others. */
  runBehind<Task, Result>(name: string, task: Task, signal?: AbortSignal): Promise<Result> {
    return this.#pool(name, { maxThreads: 1, nicePriority: BEHIND, idleTimeout: BEHIND_IDLE_MS }).run(task, { signal });
  }

  #pool(name: string, options: { maxThreads: number; nicePriority?: number; idleTimeout?: number }): Piscina {
    const filename = pathToFileURL(join(root, "dist/server", `${name}.worker.js`)).href;
    const pool =
      this.#pools.get(name) ??
      new Piscina({ filename, minThreads: 0, idleTimeout: IDLE_MS, resourceLimits, ...options });
    this.#pools.set(name, pool);
    return pool;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.#pools.values()].map((pool) => pool.destroy()));
  }
}
