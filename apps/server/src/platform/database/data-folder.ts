import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync } from "node:fs";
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

export function syncToDisk(path: string, kind: "file" | "folder"): void {
  if (kind === "folder" && process.platform === "win32") return; // it can't open a folder, and journals them itself
  const descriptor = openSync(path, kind === "file" ? "r+" : "r");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function syncTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) syncTree(join(folder, entry.name));
    else syncToDisk(join(folder, entry.name), "file");
  }
  syncToDisk(folder, "folder");
}
