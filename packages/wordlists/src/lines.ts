import type { Entry } from "@taoyuan/protocol/wordlists";
import { readHalves, readLabelled } from "./cards.ts";
import { type Collector, joinSenses } from "./collector.ts";
import { roleOf } from "./headers.ts";
import { splitLine } from "./line.ts";
import { HAN, isChinese, isEnglish, SECTION, STARTS_WITH_PART } from "./patterns.ts";
import { filled, type Row, share } from "./rows.ts";

const BULLET = /^(?:[(（]?\d+(?:[)）、,，]|[.．](?!\d))|[-*•·●▪](?: \[[ xX]\])?\s|[①-⑳□☐☑✓√•●▪])\s*/;
const NUMBER = /^\d+\s+/;
const CHINESE_FIRST = /^(.*\p{Script=Han}[)）”"…]*)[\s,，:：=—–-]*([A-Za-z][^\p{Script=Han}]*)$/u;
/** A wide gap after Chinese, before another word with Chinese of its own. */
const NEXT_ON_LINE =
  /(?<=[\p{Script=Han})）])(?:\s{2,}|\t)(?=(?:\d+[.、]\s*)?[A-Za-z][a-z'-]+(?![a-z.&]).*\p{Script=Han})/u;
/** Nothing but single words, each with its Chinese: "apple 苹果，pear 梨". */
const PAIRS_ONLY = /^(?:(?!sb|sth|adj|adv|vt|vi\b)[a-z][a-z-]+[ :：-]?\p{Script=Han}+[\s,，;；、]*){2,}$/iu;
const AFTER_PAIR = /(?<=\p{Script=Han})[\s,，;；、]*(?=[a-z])/iu;
/** The next number on a line that has several entries: "1.apple苹果 2.pear梨". */
const NEXT_NUMBERED = /(?<=[\p{Script=Han})）])[ \t,，;；]{0,20}(?=\d+[.、] ?[A-Za-z][a-z'-]+(?![a-z.&]))/u;
const EXAMPLE = /^(?:e\.?g\.?|example|例句?)[ :：]+(?=[A-Z]\w* \w)/;
const TITLE = /^[^a-z[/]*(?:词汇|单词|词表|生词)|^[^[/]*(?:单词表|词汇表|[Ww]ord ?[Ll]ist)\s*$/;

function isHeading(text: string, isFirst: boolean): boolean {
  if (SECTION.test(text) || EXAMPLE.test(text)) return true;
  if (!isFirst) return false;
  const names = text.split(/[\s,，;；]+/);
  const roles = new Set(names.map(roleOf));
  const isEntry = names.some((name) => STARTS_WITH_PART.test(name) && name.includes(".")) || splitLine(text).phonetic;
  const isHeader = !isEntry && roles.has("word") && (roles.has("meaning") || roles.has("phonetic"));
  return isHeader || TITLE.test(text);
}

function reversed(text: string): Entry | null {
  const [, meaning, english] = CHINESE_FIRST.exec(text) ?? [];
  return meaning && english ? { ...splitLine(english), meaning } : null;
}

/** Reads typed lines: an entry on each, or its phonetic and senses on the lines below its word. */
export function readLines(rows: Row[], list: Collector): void {
  const lines = rows.map((row) => ({ row, text: filled(row.cells).join("\t").trim().replace(BULLET, "") }));
  if (readLabelled(lines, list) || readHalves(lines, list)) return;
  const sample = lines.slice(0, 200).map(({ text }) => text);
  const numbered = share(sample, (text) => NUMBER.test(text)) > 0.5;
  const chineseFirst = share(sample, (text) => HAN.test(text) && !splitLine(text).word && !!reversed(text)) > 0.5;
  const stacked = share(sample, isEnglish) >= 0.2 && share(sample, (text) => !splitLine(text).word) >= 0.3;

  let open: { row: Row; entry: Entry } | undefined;
  let atTop = true;
  const close = (): void => {
    if (open) list.add(open.row, open.entry);
    open = undefined;
  };
  for (const line of lines) {
    const { row } = line;
    const text = numbered ? line.text.replace(NUMBER, "") : line.text;
    if (open && !row.fault && EXAMPLE.test(text)) {
      open.entry.example = `${open.entry.example ?? ""} ${text.replace(EXAMPLE, "")}`;
      continue;
    }
    if (row.fault || isHeading(text, atTop)) {
      close();
      list.skip(row, row.fault ?? "heading", text);
      continue;
    }
    const pieces = text.split(PAIRS_ONLY.test(text) ? AFTER_PAIR : NEXT_ON_LINE);
    const isNumbered = /^\s*\d/.test(filled(row.cells)[0] ?? "");
    for (const piece of isNumbered ? pieces.flatMap((each) => each.split(NEXT_NUMBERED)) : pieces) {
      const entry = (chineseFirst && reversed(piece)) || splitLine(piece.replace(BULLET, ""));
      const awaited = open && !open.entry.meaning && (stacked || !isChinese(entry.meaning));
      if (open && !entry.word && (awaited || STARTS_WITH_PART.test(entry.meaning))) {
        open.entry.phonetic ||= entry.phonetic;
        open.entry.meaning = joinSenses([open.entry.meaning, entry.meaning]);
        continue;
      }
      close();
      if (entry.word) open = { row, entry };
      else list.skip(row, piece.includes("\ufffd") ? "garbled" : atTop ? "heading" : "no_word", piece);
      atTop &&= !entry.word;
    }
  }
  close();
}
