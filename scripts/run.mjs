// Behind every npm script. It runs on a fresh clone, so it imports only Node's own modules until it has installed.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { requireNode } from "../bin/require-node.js";
import { install, isDoomedGitInstall } from "./install.mjs";
import { root, runNode, runPackage } from "./spawn.mjs";

const [task, ...args] = process.argv.slice(2);

const tasks = {
  async build() {
    await (await import("./build.mjs")).build();
  },
  async prepare() {
    await tasks.build();
  },
  async start() {
    await tasks.build();
    // In this process, so that a signal reaches the hall itself.
    process.argv = [process.execPath, "taoyuan", "serve", ...args];
    await import("../bin/taoyuan.js");
  },
  async test() {
    await tasks.build();
    await (await import("./test.mjs")).test(args);
  },
  async dev() {
    await (await import("./dev.mjs")).dev();
  },
  async screenshots() {
    await tasks.build();
    runPackage("@playwright/test", "playwright", ["test", "--config", "e2e/screenshots.config.ts"]);
  },
  async bench() {
    const [name, ...rest] = args;
    const names = readdirSync(join(root, "bench")).flatMap((file) => /^(.*)\.ts$/.exec(file)?.[1] ?? []);
    if (!names.includes(name)) {
      console.error(`usage: npm run bench <${names.join("|")}>`);
      process.exit(1);
    }
    await tasks.build();
    // A large young generation keeps the load's own pauses out of the latencies.
    runNode(["--max-semi-space-size=128", "--import", "tsx", `bench/${name}.ts`, ...rest]);
  },
  lint() {
    runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    for (const project of [".", "apps/web"]) runPackage("typescript", "tsc", ["-p", project]);
    runNode(["scripts/circles.mjs"]);
    runPackage("knip", "knip", []);
    runNode(["scripts/migration.mjs", "--check"]);
  },
  migration() {
    runNode(["scripts/migration.mjs", ...args]);
  },
};

// pnpm fires `prepare` after its own installs too.
if (task === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/")) process.exit(0);

requireNode();

if (task === "prepare" && isDoomedGitInstall()) {
  console.error("From a git URL, npm needs one more flag: npm install -g --install-links git+<url>");
  process.exit(1);
}

await install({ tools: !["build", "prepare", "start"].includes(task) });
await tasks[task]();
