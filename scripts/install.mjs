import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { root, runNpx, runPackage } from "./spawn.mjs";
import { step } from "./step.mjs";

const FLAGS = ["--frozen-lockfile", "--ignore-scripts", "--prod=false", "--config.confirmModulesPurge=false"];

/**
 * To prepare a git URL for `npm install -g`, npm links a clone in its cache into the global folder, over what it is
 * installing there, and then deletes the clone. `--install-links` has it copy instead.
 */
export function isDoomedGitInstall() {
  const { npm_config_cache: cache, npm_config_global_prefix: prefix } = process.env;
  if (!cache || !prefix || !existsSync(cache) || !root.startsWith(realpathSync(cache))) return false;
  const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/taoyuan");
  return existsSync(installed) && realpathSync(installed) === root;
}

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
