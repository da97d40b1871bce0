import { setImmediate as breathe } from "node:timers/promises";
import type { Chores } from "../chores.ts";

/** With more people than this, telling each of them about all of them at every change costs too much. */
export const CROWD = 30;
const GATHER_MS = 500;

/** A push costs a write for each follower, so a crowd gets fewer: this many ms apart. */
export function gapFor(followers: number, ms: { forEachFollower: number; longest: number }): number {
  return Math.min(ms.longest, followers * ms.forEachFollower);
}

/** Returns a function that has `tell` run shortly, once for all the calls with one key until then. */
export function gathering<Key = string>(chores: Chores, tell: (key: Key) => unknown): (key: Key) => void {
  const waiting = new Set<Key>();
  return (key) => {
    if (waiting.has(key)) return;
    waiting.add(key);
    setTimeout(() => {
      waiting.delete(key);
      void chores.run("tell a crowd", () => tell(key));
    }, GATHER_MS).unref();
  };
}

/** Returns a function that runs the work of one key a piece at a time, and lets moves in between. */
export function inSingleFile(): <Value>(key: string, work: () => Promise<Value>) => Promise<Value> {
  const lasts = new Map<string, Promise<unknown>>();
  return (key, work) => {
    // The first waits too: on the embedded database it would be done before the next was read, and no file would form.
    const result = Promise.resolve(lasts.get(key))
      .then(() => breathe())
      .then(work);
    const last: Promise<unknown> = Promise.allSettled([result]).then(
      () => lasts.get(key) === last && lasts.delete(key),
    );
    lasts.set(key, last);
    return result;
  };
}
