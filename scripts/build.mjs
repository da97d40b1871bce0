import { rmSync } from "node:fs";
import { join } from "node:path";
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

/** The server, with the content that it reads. */
export async function buildServer() {
  await buildContent();
  const inputs = [...COMMON, "apps/server", "prisma/schema"];
  await step("server", { inputs, output: "dist/server/cli.js" }, async () => {
    const options = serverBundle();
    rmSync(options.outdir, { recursive: true, force: true });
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
