import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The pack's modules, by their paths from its folder. Only a folder with a `pack.mjs` is searched. */
export function sourcesIn(folder: string): string[] {
  function within(path: string): string[] {
    return readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) => {
      if (entry.name.startsWith(".") || entry.name === "node_modules") return [];
      if (entry.isDirectory()) return within(join(path, entry.name));
      return entry.name.endsWith(".mjs") ? join(path, entry.name) : [];
    });
  }
  return existsSync(join(folder, "pack.mjs")) ? within("").sort() : [];
}
