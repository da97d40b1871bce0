import { Refusal } from "@taoyuan/protocol";
import { type Entry, listLimits, type RowNote, type RowReason, rowReasons } from "@taoyuan/protocol/wordlists";
import { tidy } from "./patterns.ts";
import { barePhonetic, findPhonetic } from "./phonetics.ts";
import { type Place, share, tooManyEntries } from "./rows.ts";

export type Reading = { entries: Entry[]; skipped: RowNote[]; warnings: RowNote[] };

const EXCERPT = 60;
/** What a wrong encoding leaves: replacement signs, Chinese turned to question marks, or UTF-8 read as Latin-1. */
const GARBLED =
  /\ufffd|锟斤拷|^(?:[a-z]+\. ?)?\?[?;, ]*$|(?:[ä-é][\u00a1-\u00bf\u0152-\u0192\u02c6\u02dc\u2013-\u2122]{2}){2}/;
const SPREADSHEET_ERROR = /^#(?:NAME\?|N\/A|REF!|VALUE!|DIV\/0!)$/;

const longerThan = (text: string, limit: number): boolean => text.length > limit && [...text].length > limit;

function cell(raw: string): string {
  // An apostrophe is how a spreadsheet is told that "=1+1" is text.
  const text = tidy(raw).replace(/^'+(?=[=+\-@＝＋－＠])/, "");
  return SPREADSHEET_ERROR.test(text) ? "" : text;
}

/** Several senses, or a cell's lines, as one meaning. */
export function joinSenses(senses: string[]): string {
  return senses
    .map((sense) => sense.trim())
    .filter(Boolean)
    .reduce((all, sense) => (!all || /[;；]$/.test(all) ? all + sense : `${all}；${sense}`), "");
}

function normal(raw: Entry): Entry {
  const word = cell(raw.word);
  const phonetic = barePhonetic(cell(raw.phonetic));
  const meaning = cell(joinSenses(raw.meaning.split(/[\r\n\v]/)));
  if (phonetic) return { word, phonetic, meaning };
  const inWord = findPhonetic(word);
  if (inWord?.before.trim()) {
    return { word: inWord.before.trim(), phonetic: inWord.phonetic, meaning: tidy(`${inWord.after} ${meaning}`) };
  }
  const inMeaning = findPhonetic(meaning);
  if (!inMeaning || inMeaning.before) return { word, phonetic, meaning };
  return { word, phonetic: inMeaning.phonetic, meaning: inMeaning.after.replace(/^[\s；]+/, "") };
}

function faultOf({ word, meaning }: Entry): RowReason | null {
  if (GARBLED.test(word) || GARBLED.test(meaning)) return "garbled";
  if (!word) return "no_word";
  if (!meaning) return "no_meaning";
  if (longerThan(word, listLimits.word)) return "long_word";
  return longerThan(meaning, listLimits.meaning) ? "long_meaning" : null;
}

function noteOn({ line, sheet }: Place, reason: RowReason, text: string): RowNote {
  const excerpt = [...tidy(text).slice(0, 2 * EXCERPT)].slice(0, EXCERPT).join("");
  return { line, ...(sheet === undefined ? {} : { sheet: tidy(sheet.slice(0, EXCERPT)) }), reason, text: excerpt };
}

/** Where every format's rows end up: each becomes a clean entry, or a note that says why not. */
export class Collector {
  readonly #reading: Reading = { entries: [], skipped: [], warnings: [] };
  readonly #seen = new Set<string>();

  add(place: Place, raw: Entry): void {
    const { entries } = this.#reading;
    const entry = normal(raw);
    const text = `${raw.word} ${raw.phonetic} ${raw.meaning}`;
    const key = `${entry.word}\t${entry.meaning}`;
    const fault = faultOf(entry) ?? (this.#seen.has(key) ? "duplicate" : null);
    if (fault) {
      this.skip(place, fault, text);
      return;
    }
    if (/[?\ufffd]/.test(entry.phonetic) || longerThan(entry.phonetic, listLimits.phonetic)) {
      this.warn(place, "phonetic_lost", text);
      entry.phonetic = "";
    }
    this.#seen.add(key);
    if (entries.push(entry) > listLimits.entries) throw tooManyEntries();
  }

  skip(place: Place, reason: RowReason, text: string): void {
    if (this.#reading.skipped.push(noteOn(place, reason, text)) > listLimits.entries) throw this.#failure();
  }

  warn(place: Place, reason: RowReason, text: string): void {
    this.#reading.warnings.push(noteOn(place, reason, text));
  }

  finish(): Reading {
    if (!this.#reading.entries.length) throw this.#failure();
    return this.#reading;
  }

  #failure(): Refusal {
    const faults = this.#reading.skipped.filter(({ reason }) => reason !== "heading");
    if (share(faults, ({ reason }) => reason === "garbled") >= 0.5) return new Refusal("bad_encoding");
    if (share(faults, ({ reason }) => reason === "no_meaning") >= 0.5) return new Refusal("one_column");
    if (this.#reading.entries.length) return tooManyEntries();
    const [first] = faults;
    if (!first) return new Refusal("no_entries");
    const { zh, en } = rowReasons[first.reason];
    return new Refusal("no_entries", {
      zh: `没有一行能读取。第 ${first.line} 行：${zh}`,
      en: `No row could be read. Line ${first.line}: ${en}`,
    });
  }
}
