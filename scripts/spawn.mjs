import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = dirname(dirname(fileURLToPath(import.meta.url)));

// An outer `npm install -g`, `npm pack` or `npx` leaks these settings into scripts.
const LEAKED = /^npm_config_(global|prefix|location|dry_run|package|call|force|omit|include)$/i;
const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !LEAKED.test(name)));

/** Runs a command in the project's root, and exits if it fails. Output goes to stderr, as `npm pack` owns stdout. */
function run(command, args, { env, shell = false } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    env: { ...inherited, CHECKPOINT_DISABLE: "1", ...env },
    stdio: ["ignore", 2, 2],
    shell,
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

export function runNode(args, env) {
  run(process.execPath, args, { env });
}

/** Runs an installed package's command through Node, since the links in .bin differ by system. */
export function runPackage(name, command, args, env) {
  const folder = join(root, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  runNode([join(folder, bin[command] ?? bin), ...args], env);
}

/** Through a shell, since on Windows npx is a batch file. */
export function runNpx(args) {
  run(["npx", ...args].join(" "), [], { shell: true });
}
