import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { borrow } from "./install.mjs";
import { serverNotices, webNotices } from "./notices.mjs";
import { packTypes } from "./pack-types.mjs";
import { serverBundle } from "./server-bundle.mjs";
import { root, runNode, runPackage, scripts } from "./spawn.mjs";
import { step } from "./step.mjs";

const COMMON = ["pnpm-lock.yaml", "package.json", "scripts", "packages"];

/** Derives the quiz's banks from their source packages. */
export async function buildContent() {
  // The source packages' versions are exact, and named in quiz-content's package.json.
  const inputs = ["packages/quiz-content", "packages/quiz/src/questions", "packages/protocol/src/quiz/terms.ts"];
  const doing = "Deriving the quiz's questions from their sources";
  await step("content", { doing, inputs, output: "dist/content/manifest.json" }, () => {
    borrow("packages/quiz-content", { stored: false }, (folder) => {
      runPackage("tsx", "tsx", [join(folder, "src/main.ts"), join(root, "dist/content")], { from: scripts });
    });
  });
}

/** Making a database takes twice the memory of running one, so a hall's first start unpacks this. */
async function buildEmptyDatabase() {
  const [inputs, output] = [["scripts/empty-database.mjs", "scripts/package.json"], "dist/empty-database.tgz"];
  await step("empty-database", { doing: "Making an empty database", inputs, output }, () => {
    runNode(["--liftoff-only", "scripts/empty-database.mjs", output]);
  });
}

/** Each built-in pack's pictures, in a folder of its id. */
function copyPortraits() {
  const folder = join(root, "dist/packs");
  rmSync(folder, { recursive: true, force: true });
  const source = join(root, "packages/duel-packs/src");
  for (const path of readdirSync(source, { recursive: true }))
    if (path.endsWith(".svg")) cpSync(join(source, path), join(folder, path));
}

/** What `taoyuan pack new` writes. */
async function buildPackTemplate() {
  const sources = ["duel", "game", "protocol"].map((name) => `packages/${name}`);
  const inputs = ["pnpm-lock.yaml", "scripts", "apps/cli/template", "apps/cli/src/pack/authors.ts", ...sources];
  await step(
    "pack-template",
    { doing: "Writing the template for packs", inputs, output: "dist/pack-template/taoyuan.d.ts" },
    () => {
      const folder = join(root, "dist/pack-template");
      rmSync(folder, { recursive: true, force: true });
      cpSync(join(root, "apps/cli/template"), folder, { recursive: true });
      writeFileSync(join(folder, "taoyuan.d.ts"), packTypes());
    },
  );
}

/** The server, with the content that it reads. */
export async function buildServer() {
  await buildContent();
  await buildEmptyDatabase();
  await buildPackTemplate();
  const inputs = [...COMMON, "apps/server", "apps/cli", "prisma/schema"];
  await step("server", { doing: "Building the server", inputs, output: "dist/server/cli.js" }, async () => {
    const options = serverBundle();
    rmSync(options.outdir, { recursive: true, force: true });
    copyPortraits();
    const { metafile } = await (await import("esbuild")).build({ ...options, absWorkingDir: root, metafile: true });
    writeFileSync(join(options.outdir, "NOTICES.txt"), serverNotices(metafile));
  });
}

export async function build() {
  await buildServer();
  await step(
    "web",
    { doing: "Building the web client", inputs: [...COMMON, "apps/web"], output: "dist/web/index.html" },
    () => {
      const vite = join(root, "apps/web/node_modules/vite/bin/vite.js");
      runNode([vite, "build", "apps/web", "--logLevel", "warn"], { NODE_ENV: "production" });
      const bundled = join(root, "dist/web/bundled.json");
      writeFileSync(join(root, "dist/web/NOTICES.txt"), webNotices(JSON.parse(readFileSync(bundled, "utf8"))));
      for (const ending of ["", ".br", ".gz"]) rmSync(bundled + ending, { force: true });
    },
  );
}
