import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./storage.ts";

/** The source of the pack `house`, whose hero `farmer` has the skill `quirk` with these fields. `kit` is in scope. */
export const houseSkill = (fields, more = "") => `
  const words = (en) => ({ zh: en, en });
  export default (kit) => ({
    id: "house", version: 1, name: words("House"),
    heroes: [{
      id: "farmer", name: words("Farmer"), kingdom: "qun", gender: "male", hp: 4,
      skills: [{ id: "quirk", name: words("Quirk"), text: words("Odd"), prompts: { invoke: words("?"), play: words("!") }, ${fields} }],
    }],
    ${more}
  });`;

/** A folder that lasts for the current test, with this as its pack.mjs. */
export function writePack(source) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  const write = (next, name = "pack.mjs") => writeFileSync(join(path, name), next);
  if (source) write(source);
  return { path, write };
}
