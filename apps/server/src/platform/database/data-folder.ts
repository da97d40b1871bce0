import { closeSync, mkdirSync, openSync } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { tryLock } from "fs-native-extensions";
import { StartupError } from "../startup-error.ts";

/**
 * Takes the folder for this process, and returns a function that gives it back. PGlite locks nothing, and two processes
 * on one folder lose rows. The system frees the lock when the process dies, so a crash leaves nothing to clean up.
 */
export function lockDataFolder(folder: string): () => void {
  let lock: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = openSync(join(folder, "lock"), "a+");
  } catch (error) {
    throw new StartupError(`DATA_DIR ${folder} can't be written (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (tryLock(lock)) return () => closeSync(lock);
  closeSync(lock);
  throw new StartupError(`Another Taoyuan is using ${folder}. Stop it, or set another DATA_DIR.`);
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export async function syncFolder(folder: string): Promise<void> {
  if (process.platform !== "win32") await sync(folder, "r"); // it can't open a folder, and journals them itself
}

export async function syncTree(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? syncTree(path) : sync(path, "r+"));
  }
  await syncFolder(folder);
}
