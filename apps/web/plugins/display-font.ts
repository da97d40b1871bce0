import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, posix } from "node:path";
import subsetFont from "subset-font";
import { normalizePath, type Plugin } from "vite";

const require = createRequire(import.meta.url);
const FONT = require.resolve("@fontsource/ma-shan-zheng/files/ma-shan-zheng-chinese-simplified-400-normal.woff");
const PACKAGES = ["protocol", "duel", "duel-packs", "duel-lessons"];
const FOLDERS = ["src", ...PACKAGES.map((name) => `../../packages/${name}/src`)];

/** A Chinese string short enough to be a name or a title. */
const TITLE = /(["`>]|[}\d] ?)\p{Script=Han}{1,6}["`<]/gu;

type Source = { path: string; text: string };

function readSources(root: string): Source[] {
  return FOLDERS.map((folder) => join(root, folder))
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)))
    .filter((path) => /(?<!\.test)\.(tsx?|css)$/.test(path))
    .map((path) => ({ path: normalizePath(path), text: readFileSync(path, "utf8") }));
}

/** The lobby's own files, and each game's entry with the files that it takes its name from. */
function lobbySources(sources: Source[]): Source[] {
  const ofGames = sources
    .filter(({ path }) => /\/web\/src\/[^/]+\/game\.ts$/.test(path))
    .flatMap(({ path, text }) => [
      path,
      ...[...text.matchAll(/from "(\.\/.+)"/g)].map(([, file = ""]) => posix.join(path, "..", file)),
    ]);
  return sources.filter(({ path }) => /\/src\/hall\/(frame|lobby)\//.test(path) || ofGames.includes(path));
}

/** The source's Chinese characters in three sets: the lobby's titles, other titles and names, and the rest. */
function characterSets(sources: Source[]): string[][] {
  const titles = ({ text }: Source): string => text.match(TITLE)?.join("") ?? "";
  const taken = new Set<string>();
  return [lobbySources(sources).map(titles), sources.map(titles), sources.map(({ text }) => text)].map((texts) => {
    const fresh = [...new Set(texts.join("").match(/\p{Script=Han}/gu))].filter((each) => !taken.has(each));
    for (const character of fresh) taken.add(character);
    return fresh.sort();
  });
}

async function fontFace(characters: string[], folder: string): Promise<string> {
  const text = characters.join("");
  const file = `brush-${createHash("sha256").update(FONT).update(text).digest("hex").slice(0, 8)}.woff2`;
  if (!existsSync(join(folder, file))) {
    writeFileSync(join(folder, file), await subsetFont(readFileSync(FONT), text, { targetFormat: "woff2" }));
  }
  const range = characters.map((character) => `U+${character.codePointAt(0)?.toString(16)}`).join(",");
  return `@font-face { font-family: Brush; font-display: swap; src: url("./${file}"); unicode-range: ${range}; }`;
}

/** `virtual:display-font.css`: the brush font, cut to the characters used. A page fetches only the sets it shows. */
export function displayFont(): Plugin {
  let stylesheet = "";
  return {
    name: "taoyuan:display-font",
    enforce: "pre",
    async configResolved({ root, cacheDir }) {
      const folder = join(cacheDir, "display-font");
      mkdirSync(folder, { recursive: true });
      const faces = [];
      for (const set of characterSets(readSources(root))) if (set.length > 0) faces.push(await fontFace(set, folder));
      stylesheet = normalizePath(join(folder, "font.css"));
      writeFileSync(stylesheet, faces.join("\n"));
    },
    resolveId: { filter: { id: /^virtual:display-font\.css$/ }, handler: () => stylesheet },
  };
}
