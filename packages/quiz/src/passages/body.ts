// A piece's rows as punctuated text.
import { Refusal } from "@taoyuan/protocol";
import { passageLimits, type Remark } from "@taoyuan/protocol/passages";
import { lengthOf } from "../questions/verse-lines.ts";
import { MARK, remark } from "./rows.ts";

const ENDS_WITH_MARK = /[，。？！；：]$/;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|〔[^〔〕]*〕|【[^【】]*】/g;
/** No line of verse is this long, so such a row that breaks off was wrapped by its page. */
const WRAPPED = 18;
/** The length of a line in a quatrain or a regulated poem of that many characters. */
const METRE_OF_POEM: Record<number, number> = { 20: 5, 28: 7, 40: 5, 56: 7 };
const METRE_OF_COUPLET: Record<number, number> = { 10: 5, 14: 7 };

function withoutNotes(row: string, remarks: Remark[]): string {
  for (const [note] of row.matchAll(BRACKETS)) remarks.push(remark("note", note));
  return row
    .replace(BRACKETS, "")
    .replace(
      /(?<=[，。？！；：、]) | (?=[，。？！；：、])|(?<=[A-Za-z\d]) (?=\p{Script=Han})|(?<=\p{Script=Han}) (?=[A-Za-z\d])/gu,
      "",
    )
    .replace(/(?<=[A-Za-z\d]) (?=[A-Za-z\d])/g, "\u00a0")
    .replace(/^[—-]+|[—-]+$/g, "")
    .replace(/—+|-{2,}/g, "，")
    .replace(/^ +| +$/g, "");
}

function unwrapped(rows: string[]): string[] {
  if (!ENDS_WITH_MARK.test(rows.at(-1) ?? "")) return rows;
  const isWrapped = (row: string): boolean => lengthOf(row) >= WRAPPED && !ENDS_WITH_MARK.test(row);
  return rows
    .map((row) => (isWrapped(row) ? row : `${row}\n`))
    .join("")
    .split("\n")
    .filter(Boolean);
}

/** A poem that is written without a break, or with one after each couplet, is cut by its metre. */
function cutByMetre(rows: string[], remarks: Remark[]): string[] {
  const runs = rows.flatMap((row) => row.split(" "));
  const [first = ""] = runs;
  const metre = (runs.length === 1 && METRE_OF_POEM[lengthOf(first)]) || METRE_OF_COUPLET[lengthOf(first)];
  if (!metre || runs.some((run) => MARK.test(run) || lengthOf(run) !== lengthOf(first))) return rows;
  remarks.push(remark("cut", first));
  return runs.flatMap((run) => run.match(new RegExp(`.{${metre}}`, "gu")) ?? []);
}

/** Lines without punctuation are paired into couplets. */
function punctuated(rows: string[]): string {
  const isBare = !rows.some((row) => MARK.test(row));
  const lines = isBare ? rows.flatMap((row) => row.split(" ")) : rows.map((row) => row.replace(/ +/g, "，"));
  const closing = (line: string, place: number): string =>
    place === lines.length - 1 || (isBare ? place % 2 : MARK.test(line)) ? "。" : "，";
  return lines.map((line, place) => (ENDS_WITH_MARK.test(line) ? line : line + closing(line, place))).join("");
}

function requireShortLines(text: string): void {
  const long = text.split(MARK).find((line) => lengthOf(line) > passageLimits.line);
  if (!long) return;
  const start = [...long].slice(0, 10).join("");
  throw new Refusal("invalid_request", {
    zh: `“${start}…”一句超过 ${passageLimits.line} 字，请用标点、空格或换行断句`,
    en: `The line “${start}…” is over ${passageLimits.line} characters; part it by punctuation, spaces or line breaks`,
  });
}

/** Each line of the result has something to read, and one closing mark. */
export function textOf(rows: string[], remarks: Remark[]): string {
  const stanzas = rows
    .join("\n")
    .split("\n\n")
    .map((stanza) => stanza.split("\n").flatMap((row) => withoutNotes(row, remarks) || []));
  const text = stanzas.map((stanza) => punctuated(cutByMetre(unwrapped(stanza), remarks))).join("");
  requireShortLines(text);
  const lines = text.match(/[^，。？！；：]+./gu) ?? [];
  return lines
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
    .join("")
    .replaceAll("\u00a0", " ")
    .replace(/[，；：]$/, "。");
}
