// Entries that people typed. Unlike a file's, they are taken as they stand, or refused.
import { Refusal } from "@taoyuan/protocol";
import {
  applyChange,
  type Change,
  type Entry,
  FIELDS,
  faultIn,
  listLimits,
  TOO_MUCH_TEXT,
  unitsOf,
} from "@taoyuan/protocol/wordlists";
import { tooManyEntries } from "./rows.ts";

const NO_ENTRIES = { zh: "词表里至少要有一条", en: "A list needs at least one entry" };
const TOO_MANY_UNITS = {
  zh: `一份词表最多有 ${listLimits.units} 个单元`,
  en: `A list has at most ${listLimits.units} units`,
};

/** Refuses clean entries that can't be a list, and names the first row at fault. */
export function requireList(entries: Entry[]): void {
  if (!entries.length) throw new Refusal("no_entries", NO_ENTRIES);
  if (entries.length > listLimits.entries) throw tooManyEntries();
  let characters = 0;
  for (const [index, entry] of entries.entries()) {
    for (const field of FIELDS) {
      const fault = faultIn(entry, field);
      if (fault)
        throw new Refusal("invalid_request", {
          zh: `第 ${index + 1} 条：${fault.zh}`,
          en: `Entry ${index + 1}: ${fault.en}`,
        });
      if (field !== "unit") characters += entry[field]?.length ?? 0;
    }
  }
  if (characters > listLimits.bytes) throw new Refusal("too_large", TOO_MUCH_TEXT);
  if (unitsOf(entries).length > listLimits.units) throw new Refusal("too_large", TOO_MANY_UNITS);
}

export function withChanges(before: Entry[], changes: Change[]): Entry[] {
  const entries = [...before];
  for (const change of changes) {
    if (applyChange(entries, change)) continue;
    throw new Refusal("invalid_request", { zh: `没有第 ${change.place} 条`, en: `There is no entry ${change.place}` });
  }
  return entries;
}
