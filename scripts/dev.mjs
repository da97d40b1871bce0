import { spawn } from "node:child_process";
import { join } from "node:path";
import { context } from "esbuild";
import { build } from "./build.mjs";
import { serverBundle } from "./server-bundle.mjs";
import { root } from "./spawn.mjs";

/** The hall, restarted when its source changes, behind Vite's server, which reloads the page. */
export async function dev() {
  await build();
  await (await context(serverBundle())).watch();
  const children = [
    ["--watch", "--watch-preserve-output", "bin/taoyuan.js", "serve"],
    [join(root, "apps/web/node_modules/vite/bin/vite.js"), "apps/web", "--clearScreen", "false"],
  ].map((args) => spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "inherit", "inherit"] }));

  const stop = (code) => {
    for (const child of children) child.kill();
    process.exit(code);
  };
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop(0));
  for (const child of children) child.on("exit", (code) => stop(code ?? 1));
}
