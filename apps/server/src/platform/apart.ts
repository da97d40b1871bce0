// For work on a stranger's file. A thread's cap on its heap won't do: one large allocation past it, such as in
// JSON.parse, ends the whole process. And only a process that ends gives all its memory back.
import { fork, type Serializable } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import pLimit from "p-limit";
import { SPARING_ALLOCATOR } from "./allocator.ts";
import { root } from "./installation.ts";

export type Bounds = { seconds: number; heapMb: number };

export class PastBounds extends Error {}

/** What V8 does when its heap is full. Windows has no signals. */
const ABORTED = 134;
/** Nothing waits on this process's event loop, so it stops for each collection, and no garbage gathers meanwhile. */
const SPARING = ["--max-semi-space-size=1", "--heap-growing-percent=10", "--no-incremental-marking"];

/** A small server has room for one. */
const oneAtATime = pLimit(1);

/** Has `<name>.worker.ts`, which calls `answerOnce`, do one job in a process of its own. */
export function runApart<Result>(name: string, job: Serializable, { seconds, heapMb }: Bounds): Promise<Result> {
  return oneAtATime(async () => {
    const child = fork(join(root, "dist/server", `${name}.worker.js`), {
      execArgv: [`--max-old-space-size=${heapMb}`, ...SPARING],
      env: { ...process.env, ...SPARING_ALLOCATOR },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      timeout: Math.ceil(seconds * 1000),
      killSignal: "SIGKILL",
    });
    const answers: Result[] = [];
    child.once("message", (answer) => {
      answers.push(answer as Result);
      child.kill("SIGKILL");
    });
    child.once("spawn", () => child.send(job, () => {})); // if it fails, the way the process ends says why
    const [[code, signal], said] = await Promise.all([once(child, "close"), child.stderr && text(child.stderr)]);
    if (answers.length) return answers[0] as Result;
    throw signal || code === ABORTED ? new PastBounds() : new Error(`${name} failed: ${said}`);
  });
}
