import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./spawn.mjs";

const SOURCE = join(root, "apps/server/src");
const COMMANDS = join(root, "apps/cli/src");

/** Prisma's query compiler comes as a module of base64, which V8 would keep twice over: 9 MB. Its loader takes bytes too. */
const wasmInFile = {
  name: "wasm in a file",
  setup(build) {
    build.onLoad({ filter: /\.wasm-base64\.mjs$/ }, async ({ path }) => {
      const { outdir } = build.initialOptions;
      mkdirSync(outdir, { recursive: true });
      writeFileSync(join(outdir, "query-compiler.wasm"), (await import(pathToFileURL(path))).wasm, "base64");
      const read = 'readFileSync(new URL("query-compiler.wasm", import.meta.url))';
      return { contents: `import { readFileSync } from "node:fs"; export const wasm = ${read};` };
    });
  },
};

/**
 * Prisma keeps thousands of objects with a few numbers for keys, and V8 lays each out as an array of 5 kB: 17 MB in all.
 * Its JSON parser gives such an object a small hash table.
 */
const sparseEdges = {
  name: "sparse edges",
  setup(build) {
    let isMended = false;
    build.onLoad({ filter: /@prisma.client.runtime.client\.js$/ }, ({ path }) => {
      const source = readFileSync(path, "utf8");
      const contents = source.replace(/\{edges:(\w+)\}/g, "{edges:JSON.parse(JSON.stringify($1))}");
      isMended = contents !== source;
      return { contents };
    });
    build.onEnd(() => (isMended ? null : { errors: [{ text: "Prisma builds its parameters' graph in another way" }] }));
  },
};

/** esbuild's options for the command (dist/server/cli.js) and each `*.worker.ts` beside it. */
export function serverBundle() {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const workers = [SOURCE, COMMANDS]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => path.endsWith(".worker.ts"));
  return {
    entryPoints: [
      { in: join(COMMANDS, "main.ts"), out: "cli" },
      // For the browser tests, which call it with a seeded source of chance.
      { in: join(COMMANDS, "serve.ts"), out: "serve" },
      ...workers.map((path) => ({ in: path, out: basename(path, ".ts") })),
    ],
    outdir: join(root, "dist/server"),
    bundle: true,
    splitting: true,
    // V8 keeps each thread's source in memory. Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    format: "esm",
    platform: "node",
    target: "node20",
    // The root package's dependencies are those that can't be bundled: they load binaries or workers of their own.
    external: Object.keys(dependencies),
    banner: {
      js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
    },
    plugins: [wasmInFile, sparseEdges],
    logLevel: "warning",
  };
}
