// The types for authors of packs, as one file that needs nothing installed. The bundlers of declarations need either
// TypeScript 6's API or a newer Node than ours, so this wraps each file that tsc emits in a module of its own.
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { root, runPackage, scripts } from "./spawn.mjs";

const WORK = join(root, ".cache/pack-types");
const ENTRY = "apps/cli/src/pack/authors";
const SOURCES = {
  "@taoyuan/duel/pack": "packages/duel/src/pack",
  "@taoyuan/duel/scenes": "packages/duel/src/scenes/scene",
  "@taoyuan/game": "packages/game/src/index",
  "@taoyuan/protocol": "packages/protocol/src/index",
  "@taoyuan/protocol/duel": "packages/protocol/src/duel/index",
};
const SPECIFIERS = /(?<=^(?:import|(?:import|export|\})[^"\n]* from) |\bimport\()"([^"\n]+)"/gm;

function emit() {
  rmSync(WORK, { recursive: true, force: true });
  mkdirSync(WORK, { recursive: true });
  // Named by their paths, the packages count as sources, and are emitted too.
  const paths = Object.fromEntries(Object.entries(SOURCES).map(([name, path]) => [name, [`../../${path}.ts`]]));
  const output = { noEmit: false, declaration: true, emitDeclarationOnly: true, noCheck: true, outDir: "." };
  const compilerOptions = {
    ...output,
    rootDir: "../..",
    typeRoots: ["../../scripts/node_modules/@types"],
    types: ["node"],
    paths,
  };
  const project = { extends: "../../tsconfig.base.json", compilerOptions, files: [`../../${ENTRY}.ts`] };
  writeFileSync(join(WORK, "tsconfig.json"), JSON.stringify(project));
  runPackage("typescript", "tsc", ["-p", WORK], { from: scripts });
}

export function packTypes() {
  emit();
  const zod = realpathSync(join(root, "packages/protocol/node_modules/zod"));
  const names = new Map([[join(WORK, `${ENTRY}.d.ts`), "taoyuan/pack"]]);

  function nameOf(specifier, from) {
    const path = specifier.startsWith(".")
      ? join(dirname(from), specifier.replace(/\.[jt]s$/, ""))
      : specifier === "zod"
        ? join(zod, "index")
        : join(WORK, SOURCES[specifier] ?? specifier);
    const file = `${path}.d.ts`;
    if (!existsSync(file)) throw new Error(`The types for packs can't import ${specifier}, as ${from} does`);
    const inner = file.startsWith(zod) ? join("zod", relative(zod, path)) : relative(WORK, path);
    if (!names.has(file)) names.set(file, `taoyuan/${inner.replaceAll("\\", "/")}`);
    return names.get(file);
  }

  const licence = readFileSync(join(zod, "LICENSE"), "utf8");
  const parts = [
    `// Made by Taoyuan's build, for your editor.\n/* The modules under taoyuan/zod are from Zod:\n\n${licence}*/\n`,
  ];
  for (const [file, name] of names) {
    const body = readFileSync(file, "utf8")
      .replace(SPECIFIERS, (_, specifier) => `"${nameOf(specifier, file)}"`)
      .replace(/^(export )?declare /gm, "$1");
    parts.push(`declare module "${name}" {\n${body}}\n`);
  }
  return parts.join("");
}
