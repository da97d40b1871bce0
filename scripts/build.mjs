import { rmSync } from "node:fs";
import { join } from "node:path";
import { serverBundle } from "./server-bundle.mjs";
import { root, runNode } from "./spawn.mjs";
import { step } from "./step.mjs";

const COMMON = ["pnpm-lock.yaml", "package.json", "scripts", "packages"];

export async function buildServer() {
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
