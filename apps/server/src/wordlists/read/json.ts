import { Refusal } from "@taoyuan/protocol";
import { type Collector, joinSenses } from "./collector.ts";
import { type Role, readHeader, roleOf } from "./headers.ts";
import { withoutHtml } from "./html.ts";
import { readLines } from "./lines.ts";
import { isChinese } from "./patterns.ts";
import { MAX_ROW_LENGTH, MAX_ROWS, nonEmpty, tooManyEntries } from "./rows.ts";
import { readTable } from "./table.ts";

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isRecord = (value: unknown): value is object => isObject(value) && !Array.isArray(value);

export function isJson(text: string): boolean {
  return /^\s*(?:\[\s*[[{"\]]|\{\s*["}])/.test(text);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      // One value on each line.
      return JSON.parse(`[${text.trim().split(/[\r\n]+/)}]`);
    } catch {
      const closer = text.trimStart().startsWith("[") ? /(?:\}[\s,]*\]|\]\s*\])$/ : /\}$/;
      if (!closer.test(text.trimEnd().slice(-200))) throw new Refusal("truncated");
      throw new Refusal("damaged", { zh: "JSON 的语法有误", en: "The JSON has a syntax error" });
    }
  }
}

/** A list, a list inside a wrapper, one entry, or an object from words to meanings. */
function itemsOf(value: unknown): unknown[] {
  if (!isRecord(value)) return Array.isArray(value) ? value : [];
  const inner = Object.values(value).find((part) => Array.isArray(part) && part.some(isObject));
  if (inner) return inner;
  if (Object.keys(value).length < 10 && readHeader(Object.keys(value))) return [value];
  return Object.entries(value).map(([word, rest]) => (isRecord(rest) ? { word, ...rest } : [word, rest]));
}

function textOf(value: unknown): string {
  const scalar = (part: unknown): string => (isObject(part) ? "" : String(part ?? ""));
  const text = Array.isArray(value) ? joinSenses(value.map(scalar)) : scalar(value);
  return withoutHtml(text.slice(0, MAX_ROW_LENGTH), undefined);
}

/** qwerty-learner's `[{name, trans, usphone}]`, and lists like it under other keys. */
export function readJson(text: string, list: Collector): void {
  const items = itemsOf(parse(text));
  if (items.length > MAX_ROWS) throw tooManyEntries();
  if (!items.some(isRecord)) {
    const cellsOf = (item: unknown): string[] => (Array.isArray(item) ? item : [item]).map(textOf);
    const rows = nonEmpty(items.map((item, index) => ({ line: index + 1, cells: cellsOf(item) })));
    if (!readTable(rows, list)) readLines(rows, list);
    return;
  }
  for (const [index, item] of items.entries()) {
    const fields = (isRecord(item) ? Object.entries(item) : []).map(([key, value]) => ({ key, text: textOf(value) }));
    const all = (role: Role): string[] =>
      fields.filter(({ key, text }) => text && roleOf(key) === role).map(({ text }) => text);
    const [word] = all("word");
    const meaning = all("meaning").find(isChinese) ?? all("meaning")[0];
    const place = { line: index + 1 };
    if (word === undefined) list.skip(place, "no_word", fields.map(({ text }) => text).join(" ") || textOf(item));
    else
      list.add(place, {
        word,
        phonetic: all("phonetic")[0] ?? "",
        meaning: meaning ? `${all("part")[0] ?? ""} ${meaning}` : "",
      });
  }
}
