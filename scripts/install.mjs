import { cpSync, existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root, runPackage, runPnpm } from "./spawn.mjs";
import { step } from "./step.mjs";

const INSTALL = [
  "install",
  "--frozen-lockfile",
  "--ignore-scripts",
  "--config.confirmModulesPurge=false",
  "--config.updateNotifier=false",
];
/** Without package.json, or pnpm would install the root's tools too. */
const WORKSPACE = ["pnpm-lock.yaml", "pnpm-workspace.yaml", ".pnpmfile.cjs", "tsconfig.base.json"];
const RECORD = "node_modules/.modules.yaml";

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

/** Whether the devDependencies are installed, by pnpm's own record, which is JSON or YAML. */
function hasTools() {
  return existsSync(join(root, RECORD)) && /devDependencies"?: true/.test(readFileSync(join(root, RECORD), "utf8"));
}

/**
 * Gives `work` a workspace package's folder with its devDependencies. They are large and seldom needed, so a host's
 * clone installs them in a copy, by the lockfile, and removes that. Unless `stored`, pnpm's store keeps none either.
 */
export function borrow(folder, { stored }, work) {
  if (hasTools()) return work(join(root, folder));
  const copy = join(root, ".cache/borrowed");
  const remove = () => rmSync(copy, { recursive: true, force: true, maxRetries: 5 });
  remove();
  process.once("exit", remove);
  const filter = (path) => basename(path) !== "node_modules";
  for (const path of [...WORKSPACE, "packages", "scripts"])
    cpSync(join(root, path), join(copy, path), { recursive: true, filter });
  const store = stored ? [] : ["--store-dir=store"];
  runPnpm([...INSTALL, ...store, "--prod=false", `--filter={./${folder}}...`], copy);
  work(join(copy, folder));
  remove();
}

/** Without `tools`, only what building and serving need. Tools that are there already stay. */
export async function install({ tools }) {
  const withTools = tools || hasTools();
  // npm's own record is there only if npm has rearranged what pnpm linked, as it does in a clone of a git URL.
  const inputs = ["pnpm-lock.yaml", "pnpm-workspace.yaml", "node_modules/.package-lock.json"];
  if (withTools !== hasTools()) rmSync(join(root, ".cache/steps/install"), { force: true });
  const doing = withTools ? "Installing packages, with the tools for development" : "Installing packages";
  await step("install", { doing, inputs, output: RECORD }, () => runPnpm([...INSTALL, `--prod=${!withTools}`]));

  // With no lockfile of its own, `npm install` would start from pnpm's links, and fail on them. See also .npmrc.
  const npmLock = join(root, "package-lock.json");
  if (!existsSync(npmLock)) writeFileSync(npmLock, '{ "lockfileVersion": 3, "packages": { "": {} } }\n');

  const client = { inputs: ["prisma/schema", "scripts/package.json"], output: "apps/server/src/generated" };
  await step("prisma", { doing: "Generating the database's client", ...client }, () => {
    // Naming any existing file keeps Prisma from downloading a native engine that it won't use.
    const env = { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath };
    borrow("scripts", { stored: true }, (from) =>
      runPackage("prisma", "prisma", ["generate", "--no-hints"], { env, from }),
    );
  });
}
