import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

function findRoot(folder: string): string {
  if (existsSync(join(folder, "bin", "taoyuan.js"))) return folder;
  if (dirname(folder) === folder) throw new Error("Taoyuan's own files are missing");
  return findRoot(dirname(folder));
}

/** The package's folder, whether this runs from source or from the bundle, in a clone or installed. */
export const root = findRoot(dirname(fileURLToPath(import.meta.url)));
export const isClone = existsSync(join(root, "pnpm-workspace.yaml"));
export const version: string = JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version;
