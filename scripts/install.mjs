import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, runNpx, runPackage } from "./spawn.mjs";
import { step } from "./step.mjs";

const FLAGS = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirmModulesPurge=false"];

export async function install() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  // npm's own record is an input because a habitual `npm install` rearranges what pnpm linked.
  const inputs = ["pnpm-lock.yaml", "pnpm-workspace.yaml", "package-lock.json"];
  await step("install", { inputs, output: "node_modules/.modules.yaml" }, () => {
    runNpx(["--yes", packageManager, "install", ...FLAGS]);
  });
  await step("prisma", { inputs: ["prisma/schema", "pnpm-lock.yaml"], output: "apps/server/src/generated" }, () => {
    // Naming any existing file keeps Prisma from downloading a native engine that it won't use.
    runPackage("prisma", "prisma", ["generate"], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath });
  });
}
