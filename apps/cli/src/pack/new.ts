import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CLASSIC } from "@taoyuan/duel";
import { Refusal } from "@taoyuan/protocol";
import { loadPacks } from "@taoyuan/server/games/duel/packs";
import { root } from "@taoyuan/server/platform/installation";

const TEMPLATE = join(root, "dist/pack-template");
/** It starts the ids of the pack's heroes and skills, which have 40 characters in all. */
const NAME = /^[a-z][a-z0-9_]{0,23}$/;

const refusal = (reason: string): Refusal => new Refusal("invalid_request", `No pack was written: ${reason}.`);

async function checkName(id: string): Promise<void> {
  if (!NAME.test(id)) {
    throw refusal(
      `the folder's name is the pack's id, so "${id}" must be up to 24 small letters, digits and underscores, starting with a letter`,
    );
  }
  const { rules } = await loadPacks([]);
  if (id === CLASSIC || rules.packs.has(id) || rules.cards.some((card) => card?.pack === id))
    throw refusal(`"${id}" is the id of a built-in pack`);
}

function copyTemplate(folder: string, id: string): string[] {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) throw refusal(`${folder} is a file`);
    if (readdirSync(folder).length > 0) throw refusal(`${folder} is not empty`);
  }
  mkdirSync(folder, { recursive: true });
  return readdirSync(TEMPLATE).map((name) => {
    const named = name.replace("my-pack", id.replaceAll("_", "-"));
    writeFileSync(join(folder, named), readFileSync(join(TEMPLATE, name), "utf8").replaceAll("my_pack", id));
    return named;
  });
}

export async function writePack(given: string): Promise<void> {
  const folder = resolve(given);
  const id = basename(folder);
  await checkName(id);
  try {
    console.log(`Wrote the pack "${id}" in ${folder}: ${copyTemplate(folder, id).join(", ")}`);
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : refusal(`${folder} can't be written (${(error as NodeJS.ErrnoException).code})`);
  }
  const typed = /\s/.test(given) ? `"${given}"` : given;
  console.log(`Check it:  taoyuan pack check ${typed}\nPlay it:   PACKS=${typed} taoyuan`);
  console.log("The guide is docs/writing-a-pack.md.");
}
