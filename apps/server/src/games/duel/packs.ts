import { join } from "node:path";
import { type Pack, type Ruleset, ruleset } from "@taoyuan/duel";
import * as kit from "@taoyuan/duel/pack";
import { builtInPacks } from "@taoyuan/duel-packs";
import { root } from "../../platform/installation.ts";
import { StartupError } from "../../platform/startup-error.ts";
import { checkMarks, importPack, packFile } from "./house-pack.ts";

export interface Packs {
  rules: Ruleset;
  /** Where each pack's pictures are, by its id. */
  folders: Map<string, string>;
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** The built-in packs, and those in the host's own folders. */
export async function loadPacks(houseFolders: string[]): Promise<Packs> {
  const packs: Pack[] = [...builtInPacks];
  const folders = new Map(packs.map(({ id }) => [id, join(root, "dist/packs", id)]));
  let rules = ruleset(packs);
  // All matches share these, so a pack that would alter one gets an error.
  if (houseFolders.length > 0)
    freeze([Object.values(kit), builtInPacks, [...rules.kinds.values()], [...rules.modes.values()]]);
  for (const folder of houseFolders) {
    try {
      const pack = await importPack(folder);
      // A match may use it without the host's others.
      if (packs.length > builtInPacks.length) ruleset([...builtInPacks, pack]);
      packs.push(pack);
      rules = ruleset(packs);
      checkMarks(rules, pack);
      folders.set(pack.id, folder);
    } catch (cause) {
      const why = String(cause instanceof Error ? cause.message : cause).replace(/\s*\n\s*/g, " ");
      throw new StartupError(`${packFile(folder)} can't be loaded as a pack: ${why}`, { cause });
    }
  }
  return { rules, folders };
}
