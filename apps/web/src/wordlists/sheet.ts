import type { Sheet } from "@taoyuan/protocol";
import { type Entry, fieldsOf } from "@taoyuan/protocol/wordlists";

export function listSheet(entries: Entry[]): Sheet {
  const fields = fieldsOf(entries);
  return [fields, ...entries.map((entry) => fields.map((field) => entry[field] ?? ""))];
}
