import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { Pack } from "@taoyuan/duel";
import { findPicture } from "@taoyuan/server/games/duel/pictures";
import { report } from "./reports.ts";

const NAMESPACE = "http://www.w3.org/2000/svg";

/** Notes the pictures that would be blank on the table. */
export function notePictures(folder: string, { heroes, cards = [] }: Pack): void {
  for (const { id } of heroes)
    if (!findPicture(folder, id)) report("note", `${id} has no portrait, such as ${id.replaceAll("_", "-")}.svg`);
  for (const { id } of [...heroes, ...cards.map(({ rule }) => rule)]) {
    const picture = findPicture(folder, id);
    if (picture?.ending === "svg" && !readFileSync(picture.file, "utf8").includes(NAMESPACE))
      report("note", `a browser won't draw ${basename(picture.file)} until its <svg> has xmlns="${NAMESPACE}"`);
  }
}
