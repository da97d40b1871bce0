import type { Chores } from "../chores.ts";

/** With more people than this, telling each of them about all of them at every change costs too much. */
export const CROWD = 30;
const GATHER_MS = 500;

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
