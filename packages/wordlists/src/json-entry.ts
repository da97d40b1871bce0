import { stripVTControlCharacters } from "node:util";
import type { Entry, LeftOut } from "@taoyuan/protocol/wordlists";
import { joinSenses } from "./collector.ts";
import { namesExample, type Role, roleOf, unitRank } from "./headers.ts";
import { withoutHtml } from "./html.ts";
import { isChinese, isCounter, isEnglish, ONLY_PARTS_OF_SPEECH, STARTS_WITH_PART } from "./patterns.ts";
import { isPhonetic } from "./phonetics.ts";
import { MAX_ROW_LENGTH, share } from "./rows.ts";

export const MAX_DEPTH = 12;

export const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
export const isRecord = (value: unknown): value is object => isObject(value) && !Array.isArray(value);

/** Keys of what a dictionary adds to an entry: examples, phrases, related words and the like. */
export const ASIDE =
  /(?<!para)phrase|exam|sentence|syno|anto|^rel|^rem|colloc|deriv|idiom|usage|forms|例|短语|词组|搭配|[同近反]义/i;

/** One text of an entry, however deep. Those with one `path` are of one kind. */
type Field = { path: string; depth: number; role: Role | null; text: string; part: string };

export function textOf(value: unknown): string {
  const scalar = (part: unknown): string => (isObject(part) ? "" : String(part ?? ""));
  const text = Array.isArray(value) ? joinSenses(value.map(scalar)) : scalar(value);
  return withoutHtml(stripVTControlCharacters(text.slice(0, MAX_ROW_LENGTH)), undefined);
}

/** The part of speech that an object gives its senses, as in `{type: "n", translation: "植物"}`. */
function partOf(record: object): string | undefined {
  const names = ([key, value]: [string, unknown]): boolean =>
    typeof value === "string" &&
    (roleOf(key) === "part" || (roleOf(key) === null && /type|class|part|kind|^p$/i.test(key))) &&
    (roleOf(key) === "part" ? value !== "" : ONLY_PARTS_OF_SPEECH.test(value.slice(0, 40)));
  const part: string | undefined = Object.entries(record).find(names)?.[1];
  return part?.trim().replace(/^(?!noun|verb)[a-z]{1,4}$/, "$&.");
}

function fieldsIn(value: unknown, above: Omit<Field, "text">): Field[] {
  if (above.depth > MAX_DEPTH) return [];
  if (!isObject(value) || (Array.isArray(value) && !value.some(isObject))) {
    const text = textOf(value);
    return text ? [{ ...above, text }] : [];
  }
  const depth = above.depth + 1;
  if (Array.isArray(value)) return value.flatMap((item) => fieldsIn(item, { ...above, depth }));
  const part = partOf(value) ?? above.part;
  return Object.entries(value).flatMap(([key, inner]) => {
    const role = roleOf(key);
    if (ASIDE.test(key) && (role !== "word" || isObject(inner))) return [];
    if (above.role === "meaning" && ONLY_PARTS_OF_SPEECH.test(key.slice(0, 40))) {
      return fieldsIn(inner, { ...above, depth, part: partOf({ pos: key }) ?? "" });
    }
    const inherits = above.role === "phonetic" || (above.role === "meaning" && /^(?:text|value|content)$/.test(key));
    return fieldsIn(inner, { path: `${above.path}.${key}`, depth, role: role ?? (inherits ? above.role : null), part });
  });
}

const fieldsOf = (record: object): Field[] => fieldsIn(record, { path: "", depth: 0, role: null, part: "" });

const TELLS: [Role, (text: string) => boolean][] = [
  ["phonetic", (text) => isPhonetic(text) && !text.includes("://")],
  ["word", (text) => isEnglish(text) && !isCounter(text) && !ONLY_PARTS_OF_SPEECH.test(text) && text.length > 1],
  ["meaning", isChinese],
];

/** The paths that hold what no key of these records is named for, told by what they hold. */
function guessRoles(sample: object[]): Map<string, Role> {
  const fields = sample.flatMap(fieldsOf);
  const texts = new Map<string, string[]>();
  for (const { path, role, text } of fields) {
    if (role === null)
      texts
        .set(path, texts.get(path) ?? [])
        .get(path)
        ?.push(text);
  }
  const roles = new Map<string, Role>();
  for (const [role, tells] of TELLS) {
    if (fields.some((field) => field.role === role && (role !== "word" || !isCounter(field.text)))) continue;
    // A book's name or a tag repeats.
    const fits = ([path, all]: [string, string[]]): boolean =>
      !roles.has(path) && share(all, tells) > 0.5 && new Set(all).size > sample.length / 2;
    const [path] = [...texts].find(fits) ?? [];
    if (path !== undefined) roles.set(path, role);
  }
  return roles;
}

function meaningOf(fields: Field[]): string {
  const { path } = fields.find(({ text }) => isChinese(text)) ?? fields[0] ?? {};
  const senses = fields.filter((field) => field.path === path);
  return joinSenses(senses.map(({ part, text }) => (STARTS_WITH_PART.test(text) ? text : `${part} ${text}`)));
}

/** A text, or the first of several, or the texts of an object such as `{en, zh}`. */
function firstText(value: unknown): string {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isRecord(first)
    ? Object.values(first)
        .filter((each) => typeof each === "string")
        .map(textOf)
        .join(" ")
    : textOf(first);
}

type RecordReader = { entryOf(record: object): Entry; leftOut: LeftOut[] };

/** Reads records that are like those of the sample. The word is empty where none is found. */
export function recordReader(sample: object[]): RecordReader {
  const guessed = guessRoles(sample);
  const firsts = new Map(
    sample
      .flatMap((record) => Object.entries(record))
      .filter(([, value]) => (isObject(value) ? Object.keys(value).length : textOf(value)))
      .reverse(),
  );
  const isKept = ({ role, path }: Field): boolean => ![undefined, "aside"].includes(role ?? guessed.get(path));
  const read = new Set(
    sample
      .flatMap(fieldsOf)
      .filter(isKept)
      .map(({ path }) => path.split(".")[1]),
  );
  const unread = [...firsts.keys()].reverse().filter((key) => !read.has(key));
  const [unit] = unread.filter((key) => unitRank(key) >= 0).sort((one, other) => unitRank(one) - unitRank(other));
  const examples = unread.filter((key) => namesExample(key) && firstText(firsts.get(key)));
  const leftOut = unread
    .filter((key) => key !== unit && !examples.includes(key))
    .map((name) => ({ name, text: firstText(firsts.get(name)) }));

  const entryOf = (record: object): Entry => {
    const fields = fieldsOf(record).sort((one, other) => one.depth - other.depth);
    const all = (role: Role): Field[] => fields.filter((field) => (field.role ?? guessed.get(field.path)) === role);
    const word = all("word").find(({ text }) => !isCounter(text)) ?? all("word")[0];
    if (!word) return { word: "", phonetic: "", meaning: fields.map(({ text }) => text).join(" ") };
    const phonetic = all("phonetic").find(({ text }) => !text.includes("://"));
    const at = (key: string | undefined): string => (key === undefined ? "" : firstText(Reflect.get(record, key)));
    const meaning = meaningOf(all("meaning"));
    return {
      word: word.text,
      phonetic: phonetic?.text ?? "",
      meaning,
      unit: at(unit),
      example: examples.map(at).join(" "),
    };
  };
  return { entryOf, leftOut };
}
