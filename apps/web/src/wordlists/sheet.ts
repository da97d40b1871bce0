import type { Sheet } from "@taoyuan/protocol";
import { type Entry, EXPORT_HEADER } from "@taoyuan/protocol/wordlists";

export function listSheet(entries: Entry[]): Sheet {
  return [[...EXPORT_HEADER], ...entries.map((entry) => EXPORT_HEADER.map((field) => entry[field]))];
}
