import { type Entry, EXPORT_HEADER } from "@taoyuan/protocol/wordlists";
import type { Sheet } from "../saving/csv.ts";

export function listSheet(entries: Entry[]): Sheet {
  return [[...EXPORT_HEADER], ...entries.map((entry) => EXPORT_HEADER.map((field) => entry[field]))];
}
