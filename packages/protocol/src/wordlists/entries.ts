// What the hall and its pages both do with entries, so that a page need not fetch a list again after changing it.
import { isBlank, type Text } from "../text.ts";
import type { Change, Entry } from "./routes.ts";
import { EXPORT_HEADER, EXTRAS, listLimits, rowReasons, tooLong } from "./terms.ts";

export const FIELDS = [...EXPORT_HEADER, ...EXTRAS] as const;
export type Field = (typeof FIELDS)[number];

/** Stays on one line, and holds nothing that Postgres can't store or that a terminal would obey. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .trim();
}

export const longerThan = (text: string, limit: number): boolean =>
  text.length > 2 * limit || (text.length > limit && [...text].length > limit);

/** An entry as someone typed it, as it is kept. */
export function cleanEntry(typed: Partial<Entry>): Entry {
  const phonetic = tidy(typed.phonetic ?? "").replace(/^[[/] ?([^[\]/]*?) ?[\]/]$/, "$1");
  const entry: Entry = { word: tidy(typed.word ?? ""), phonetic, meaning: tidy(typed.meaning ?? "") };
  for (const field of EXTRAS) {
    const text = tidy(typed[field] ?? "");
    if (text) entry[field] = text;
  }
  return entry;
}

const TOO_LONG: Record<Field, Text> = {
  word: rowReasons.long_word,
  phonetic: tooLong("音标", "phonetic", listLimits.phonetic),
  meaning: rowReasons.long_meaning,
  unit: tooLong("单元", "unit", listLimits.unit),
  example: tooLong("例句", "example", listLimits.example),
};
const MISSING: Partial<Record<Field, Text>> = {
  word: { zh: "没有单词", en: "No word" },
  meaning: rowReasons.no_meaning,
};

/** Why a field of a clean entry can't be kept. */
export function faultIn(entry: Entry, field: Field): Text | null {
  const text = entry[field] ?? "";
  if (longerThan(text, listLimits[field])) return TOO_LONG[field];
  return isBlank(text) ? (MISSING[field] ?? null) : null;
}

/** Changes `entries` in place. Returns false, and changes nothing, if they have no such place. */
export function applyChange(entries: Entry[], change: Change): boolean {
  if (change.place > entries.length + (change.op === "add" ? 1 : 0)) return false;
  if (change.op === "remove") entries.splice(change.place - 1, 1);
  else entries.splice(change.place - 1, change.op === "set" ? 1 : 0, cleanEntry(change.entry));
  return true;
}

/** A list's units, in the order in which they first come. */
export function unitsOf(entries: readonly { unit?: string }[]): { name: string; size: number }[] {
  const sizes = new Map<string, number>();
  for (const { unit } of entries) if (unit) sizes.set(unit, (sizes.get(unit) ?? 0) + 1);
  return [...sizes].map(([name, size]) => ({ name, size }));
}

/** The columns of an exported list. */
export function fieldsOf(entries: readonly Entry[]): Field[] {
  return [...EXPORT_HEADER, ...EXTRAS.filter((field) => entries.some((entry) => entry[field]))];
}
