import type { Collector } from "./collector.ts";
import { readHeader, roleOf } from "./headers.ts";
import { ASIDE, isObject, isRecord, MAX_DEPTH, recordReader, textOf } from "./json-entry.ts";
import { parseJson } from "./json-text.ts";
import { readLines } from "./lines.ts";
import { ONLY_PARTS_OF_SPEECH } from "./patterns.ts";
import { MAX_ROWS, nonEmpty, tooManyEntries } from "./rows.ts";
import { readTable } from "./table.ts";

const SAMPLE = 200;
/** An object with more keys than this goes from words to meanings. */
const MOST_FIELDS = 40;

function hasWord(value: unknown): boolean {
  const fields = isRecord(value) ? Object.entries(value) : [];
  return (
    fields.length <= MOST_FIELDS && fields.some(([key, text]) => typeof text === "string" && roleOf(key) === "word")
  );
}

/** Whether it is what a dictionary says of a word: `{phonetic, meaning}`, `{n: "书"}`, or several such. */
function describesWord(value: unknown): boolean {
  if (Array.isArray(value)) return isRecord(value[0]) && !hasWord(value[0]) && describesWord(value[0]);
  const keys = isRecord(value) ? Object.keys(value) : [];
  const known = keys.filter((key) => roleOf(key) !== null || ONLY_PARTS_OF_SPEECH.test(key.slice(0, 40)));
  return known.length > keys.length / 4;
}

/** The lists that a book or a unit holds, unlike the senses and examples that an entry holds. */
function listsIn(record: object, depth: number): unknown[] {
  const isEntry = hasWord(record);
  const holdsEntries = ([key, value]: [string, unknown]): boolean => {
    if (depth > MAX_DEPTH || (isEntry && (ASIDE.test(key) || roleOf(key) === "meaning"))) return false;
    if (Array.isArray(value)) return value.some(hasWord) || value.some((item) => isGroup(item, depth + 1));
    return isGroup(value, depth + 1);
  };
  if (isEntry && readHeader(Object.keys(record))) return [];
  return Object.entries(record).flatMap((field) => (holdsEntries(field) ? [field[1]] : []));
}

function isGroup(value: unknown, depth: number): boolean {
  return isRecord(value) && listsIn(value, depth).length > 0;
}

/** A list, lists inside wrappers and units, one entry, or an object from words to meanings. */
function itemsOf(value: unknown, depth = 0): unknown[] {
  if (!isObject(value) || depth > MAX_DEPTH) return [];
  const within = (inner: unknown): unknown[] => itemsOf(inner, depth + 1);
  if (Array.isArray(value)) {
    const isNested = (item: unknown): boolean => isGroup(item, depth) || (Array.isArray(item) && item.some(hasWord));
    return value.flatMap((item) => (isNested(item) ? within(item) : [item]));
  }
  const lists = listsIn(value, depth);
  if (lists.length) return lists.flatMap(within);
  const keys = Object.keys(value);
  if (hasWord(value) && keys.length < 10 && readHeader(keys)) return [value];
  const isList = (rest: unknown): boolean =>
    (Array.isArray(rest) ? rest.some(isObject) : isRecord(rest)) && !describesWord(rest);
  const fields = Object.entries(value);
  if (fields.some(([, rest]) => describesWord(rest))) {
    return fields.map(([word, rest]) => (hasWord(rest) ? { word, ...rest } : { word, meaning: rest }));
  }
  const inner = Object.values(value).filter(isList);
  return inner.length ? inner.flatMap(within) : fields;
}

/** qwerty-learner's `[{name, trans, usphone}]`, and lists like it under other keys. */
export function readJson(text: string, list: Collector): void {
  const items = itemsOf(parseJson(text));
  if (items.length > MAX_ROWS) throw tooManyEntries();
  const records = items.filter(isRecord);
  if (!records.length) {
    const cellsOf = (item: unknown): string[] => (Array.isArray(item) ? item : [item]).map(textOf);
    const rows = nonEmpty(items.map((item, index) => ({ line: index + 1, cells: cellsOf(item) })));
    if (!readTable(rows, list)) readLines(rows, list);
    return;
  }
  const { entryOf, leftOut } = recordReader(records.slice(0, SAMPLE));
  for (const { name, text } of leftOut) list.leaveOut(name, text);
  for (const [index, item] of items.entries()) {
    list.add({ line: index + 1 }, isRecord(item) ? entryOf(item) : { word: "", phonetic: "", meaning: textOf(item) });
  }
}
