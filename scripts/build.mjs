import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packTypes } from "./pack-types.mjs";
import { serverBundle } from "./server-bundle.mjs";
import { root, runNode, runPackage } from "./spawn.mjs";
import { step } from "./step.mjs";

const COMMON = ["pnpm-lock.yaml", "package.json", "scripts", "packages"];

/** Derives the quiz's banks from their source packages. */
export async function buildContent() {
  // The source packages' versions are exact, and named in quiz-content's package.json.
  const inputs = ["packages/quiz-content", "packages/quiz/src/questions", "packages/protocol/src/quiz/terms.ts"];
  await step("content", { inputs, output: "dist/content/manifest.json" }, () => {
    runPackage("tsx", "tsx", ["packages/quiz-content/src/main.ts"]);
  });
}

/** Each built-in pack's pictures, in a folder of its id. */
function copyPortraits() {
  const folder = join(root, "dist/packs");
  rmSync(folder, { recursive: true, force: true });
  const source = join(root, "packages/duel-packs/src");
  for (const path of readdirSync(source, { recursive: true }))
    if (path.endsWith(".svg")) cpSync(join(source, path), join(folder, path));
}

/** What `taoyuan pack new` writes. */
async function buildPackTemplate() {
  const sources = ["duel", "game", "protocol"].map((name) => `packages/${name}`);
  const inputs = ["pnpm-lock.yaml", "scripts", "apps/cli/template", "apps/cli/src/pack/authors.ts", ...sources];
  await step("pack-template", { inputs, output: "dist/pack-template/taoyuan.d.ts" }, () => {
    const folder = join(root, "dist/pack-template");
    rmSync(folder, { recursive: true, force: true });
    cpSync(join(root, "apps/cli/template"), folder, { recursive: true });
    writeFileSync(join(folder, "taoyuan.d.ts"), packTypes());
  });
}

/** The server, with the content that it reads. */
export async function buildServer() {
  await buildContent();
  await buildPackTemplate();
  const inputs = [...COMMON, "apps/server", "apps/cli", "prisma/schema"];
  await step("server", { inputs, output: "dist/server/cli.js" }, async () => {
    const options = serverBundle();
    rmSync(options.outdir, { recursive: true, force: true });
    copyPortraits();
    await (await import("esbuild")).build(options);
  });
}

export async function build() {
  await buildServer();
  await step("web", { inputs: [...COMMON, "apps/web"], output: "dist/web/index.html" }, () => {
    const vite = join(root, "apps/web/node_modules/vite/bin/vite.js");
    runNode([vite, "build", "apps/web", "--logLevel", "warn"], { NODE_ENV: "production" });
  });
}
