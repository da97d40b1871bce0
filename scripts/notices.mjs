// The licences of what the build copies into the server and the web client.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./spawn.mjs";

const PACKAGE = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)([-._].*)?$/i;

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

function workIn(folder) {
  const { name, version, license, licenses, author, homepage } = readJson(folder, "package.json");
  const files = readdirSync(folder, { withFileTypes: true }).filter(
    (file) => file.isFile() && NOTICE_FILE.test(file.name),
  );
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  // Some authors put the licence at the end of the README, and a few only name it.
  const readme = readdirSync(folder).find((file) => /^readme/i.test(file));
  const inReadme =
    readme && /^(#+ *)?licen[cs]e\s*$[\s\S]*copyright[\s\S]*/im.exec(readFileSync(join(folder, readme), "utf8"));
  const credit = [author && `By ${author.name ?? author}`, homepage].filter(Boolean).join("\n");
  const text = texts.join("\n\n") || inReadme?.[0].trim() || credit;
  return { name, version, identifier: license ?? licenses?.[0]?.type, text };
}

function listed(heading, works) {
  const entries = works.map(({ name, version, identifier, text }) => {
    if (!identifier) throw new Error(`${name} names no licence, so it can't be bundled.`);
    return `${name} ${version} (${identifier})\n\n${text ?? ""}\n`;
  });
  return [`${heading}\n`, ...new Set(entries.sort())].join(`\n${"=".repeat(80)}\n`);
}

/** From esbuild's account of the files that it read. */
export function serverNotices({ inputs }) {
  const folders = new Set(Object.keys(inputs).flatMap((path) => PACKAGE.exec(path)?.[0] ?? []));
  return listed(
    "Taoyuan's server contains these works.",
    [...folders].map((folder) => workIn(join(root, folder))),
  );
}

/** From Vite's list of the libraries. The font and the icons come in through plugins, and so are not on it. */
export function webNotices(libraries) {
  const [font, icons] = ["@fontsource/ma-shan-zheng", "@iconify-json/game-icons"].map((name) =>
    join(root, "apps/web/node_modules", name),
  );
  const { author, license } = readJson(icons, "info.json");
  const iconCredit = `Icons by Lorc, Delapouite and the other authors at ${author.url}, recoloured.\n${license.url}`;
  return listed("Taoyuan's web client contains these works.", [
    ...libraries.filter(({ name }) => !name.startsWith("@taoyuan/")),
    workIn(font),
    { ...workIn(icons), text: iconCredit },
  ]);
}
