import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./spawn.mjs";

const SOURCE = join(root, "apps/server/src");

/** esbuild's options for the command (dist/server/cli.js) and each `*.worker.ts` beside it. */
export function serverBundle() {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const workers = readdirSync(SOURCE, { recursive: true }).filter((path) => path.endsWith(".worker.ts"));
  return {
    entryPoints: [
      { in: join(SOURCE, "cli/main.ts"), out: "cli" },
      ...workers.map((path) => ({ in: join(SOURCE, path), out: basename(path, ".ts") })),
    ],
    outdir: join(root, "dist/server"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    // The root package's dependencies are those that can't be bundled: they load binaries or workers of their own.
    external: Object.keys(dependencies),
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    logLevel: "warning",
  };
}
