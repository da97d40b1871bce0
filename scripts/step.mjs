// The install is itself a step, so this can use no library.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withProgress } from "./progress.mjs";
import { root } from "./spawn.mjs";

const NOT_INPUT = /^(node_modules|dist|generated|testing)$|\.test\.tsx?$/;

function digest(hash, path) {
  const absolute = join(root, path);
  if (!existsSync(absolute)) return;
  if (!statSync(absolute).isDirectory()) return void hash.update(path).update(readFileSync(absolute));
  for (const name of readdirSync(absolute).sort()) if (!NOT_INPUT.test(name)) digest(hash, `${path}/${name}`);
}

/**
 * Does `work`, unless `output` exists and was made from the same `inputs`. Paths are from the project's root.
 * `doing` says what is going on to whoever waits.
 */
export async function step(name, { doing, inputs, output }, work) {
  const hash = createHash("sha256");
  for (const input of inputs) digest(hash, input);
  const current = hash.digest("hex");
  const stamp = join(root, ".cache", "steps", name);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  rmSync(stamp, { force: true });
  await withProgress(doing, work);
  mkdirSync(join(stamp, ".."), { recursive: true });
  writeFileSync(stamp, current);
}
