// The bots of release 0.1.0, built from the repository's history: a yardstick that never changes.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { DuelTypes } from "../../packages/duel/src/index.ts";
import type { Bot } from "../../packages/game/src/index.ts";

const COMMIT = "417c3e5";
const FOLDER = resolve(".cache/first-release");

interface FirstRelease {
  heroes: string[];
  hard(seat: number, seed: string): Bot<DuelTypes>;
}

const ENTRY = `
  import { catalog, duel } from "./packages/duel/src/index.ts";
  import { Random } from "./packages/game/src/index.ts";
  export const heroes = catalog.heroes.map(({ id }) => id);
  export const hard = (seat, seed) => duel.bots.create("hard", seat, Random.fromText(seed));
`;

export async function firstRelease(): Promise<FirstRelease> {
  const outfile = `${FOLDER}/bots.mjs`;
  if (!existsSync(outfile)) {
    mkdirSync(FOLDER, { recursive: true });
    const folders = ["duel", "game", "protocol"].map((name) => `packages/${name}/src`);
    const input = execFileSync("git", ["archive", COMMIT, ...folders], { maxBuffer: 2 ** 26 });
    execFileSync("tar", ["-xC", FOLDER], { input });
    await (await import("esbuild")).build({
      stdin: { contents: ENTRY, resolveDir: FOLDER },
      absWorkingDir: FOLDER,
      alias: {
        "@taoyuan/game": "./packages/game/src",
        "@taoyuan/protocol": "./packages/protocol/src",
      },
      nodePaths: [resolve("packages/protocol/node_modules")],
      bundle: true,
      platform: "node",
      format: "esm",
      outfile,
    });
  }
  return import(pathToFileURL(outfile).href);
}
