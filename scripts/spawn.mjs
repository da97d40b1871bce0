import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));
/** Its dependencies are the build's tools, which a clone has also without a developer's. */
export const scripts = join(root, "scripts");

// An outer `npm install -g`, `npm pack` or `npx` leaks these settings into scripts.
const LEAKED = /^npm_config_(global|prefix|location|dry_run|package|package_lock_only|call|force|omit|include)$/i;
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name)));

const OUT_OF_MEMORY =
  "A step was killed, most likely for lack of memory. A small server can install a package made elsewhere: see docs/hosting.md.";

/** Runs a command in the project's root, and exits if it fails. Output goes to stderr, as `npm pack` owns stdout. */
function run(command, args, { env, cwd = root, shell = false } = {}) {
  const { status, signal, error } = spawnSync(command, args, {
    cwd,
    env: { ...inherited, CHECKPOINT_DISABLE: "1", ...env },
    stdio: ["ignore", 2, 2],
    shell,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (signal === "SIGKILL") console.error(OUT_OF_MEMORY);
  if (status !== 0) process.exit(status ?? 1);
}

export function runNode(args, env) {
  run(process.execPath, args, { env });
}

/** Runs an installed package's command through Node, since the links in .bin differ by system. */
export function runPackage(name, command, args, { env, from = root } = {}) {
  const folder = join(from, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  runNode([join(folder, bin[command] ?? bin), ...args], env);
}

/** The pinned pnpm. Through a shell, since on Windows npx is a batch file. */
export function runPnpm(args, cwd) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  run(["npx", "--yes", packageManager, ...args].join(" "), [], { cwd, shell: true });
}
