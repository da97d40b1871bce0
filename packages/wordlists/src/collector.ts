import { Refusal } from "@taoyuan/protocol";
import {
  type Entry,
  type LeftOut,
  listLimits,
  longerThan,
  type RowNote,
  type RowReason,
  rowReasons,
  TOO_MUCH_TEXT,
  unitsOf,
} from "@taoyuan/protocol/wordlists";
import { IPA, ONLY_SHORT_PARTS, tidy } from "./patterns.ts";
import { barePhonetic, type Found, findPhonetic } from "./phonetics.ts";
import { LONGEST_ENTRY, type Place, share, tooManyEntries } from "./rows.ts";
import { Sections } from "./sections.ts";
import { bareWord, dropHomographNumbers } from "./word.ts";

export type Reading = { entries: Entry[]; skipped: RowNote[]; warnings: RowNote[]; leftOut: LeftOut[] };

const EXCERPT = 60;
const MOST_LEFT_OUT = 100;
/** What a wrong encoding leaves: replacement signs, Chinese turned to question marks, or UTF-8 read as Latin-1. */
const GARBLED =
  /\ufffd|锟斤拷|^(?:[a-z]+\. ?)?\?[?;, ]*$|(?:[ä-é][\u00a1-\u00bf\u0152-\u0192\u02c6\u02dc\u2013-\u2122]{2}){2}/;
/** Another script read as Latin-1: accents and signs in runs, and with capitals and signs where no language has them. */
const NOT_LATIN =
  /(?![äöéè]{3})[¡-ÿŒ-ƒ]{4}|[ß-öø-ÿ][À-ÖØ-ÞŒŠŸŽ]|[À-ÖØ-ö][¡-ª¬¯±´-¹¼-¿]|[¢-ª¬¯¶-¹¼-¾][À-ÖØ-ö]|^[À-Þ]{2}$/;
/** A textbook's list says where each word first comes. */
const PAGE = /(?<=\p{Script=Han}[^a-z]*?)\s*[(（]?\b[pP]\.? ?S?\d{1,3}[)）]?$/u;
/** Some dictionaries write theirs as a backslash and an n. */
const LINE_BREAK = /[\r\n\v]|(?<=[\p{Script=Han})）])(?:\\r)?\\n/u;
const SPREADSHEET_ERROR = /^#(?:NAME\?|N\/A|REF!|VALUE!|DIV\/0!)$/;

const cut = (text: string, limit: number): string =>
  text.length <= limit ? text : [...text.slice(0, 2 * limit)].slice(0, limit).join("").trim();
const excerpt = (text: string): string => cut(tidy(text), EXCERPT);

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

/** In a meaning, a phonetic stands first, after the part of speech, or last. */
const leadsToPhonetic = ({ before, phonetic, after }: Found): boolean =>
  !before || (IPA.test(phonetic) && (!after.trim() || ONLY_SHORT_PARTS.test(before.trim())));

function withPhonetic(raw: Entry): Entry {
  const word = cell(raw.word);
  const phonetic = barePhonetic(cell(raw.phonetic));
  const meaning = cell(joinSenses(raw.meaning.split(LINE_BREAK)));
  if (phonetic) return { word, phonetic, meaning };
  const inWord = findPhonetic(word);
  if (inWord?.before.trim()) {
    return { word: inWord.before.trim(), phonetic: inWord.phonetic, meaning: tidy(`${inWord.after} ${meaning}`) };
  }
  const inMeaning = findPhonetic(meaning);
  if (!inMeaning || !leadsToPhonetic(inMeaning)) return { word, phonetic, meaning };
  const rest = tidy(`${inMeaning.before} ${inMeaning.after.replace(/^[\s；]+/, "")}`);
  return { word, phonetic: inMeaning.phonetic, meaning: rest };
}

function normal(raw: Entry): Entry {
  const { word: written, phonetic, meaning } = withPhonetic(raw);
  if (written.length + meaning.length > LONGEST_ENTRY) return { word: written, phonetic, meaning };
  const { word, notes } = bareWord(written);
  const isMeant = meaning && !ONLY_SHORT_PARTS.test(meaning);
  return { word, phonetic, meaning: isMeant ? [...notes, meaning.replace(PAGE, "")].join(" ") : "" };
}

function faultOf({ word, meaning }: Entry): RowReason | null {
  if ([word, meaning].some((text) => GARBLED.test(text) || NOT_LATIN.test(text))) return "garbled";
  if (!word) return "no_word";
  if (!meaning) return "no_meaning";
  if (longerThan(word, listLimits.word)) return "long_word";
  return longerThan(meaning, listLimits.meaning) ? "long_meaning" : null;
}

const onSheet = (sheet: string | undefined): { sheet?: string } =>
  sheet === undefined ? {} : { sheet: excerpt(sheet) };

function noteOn({ line, sheet }: Place, reason: RowReason, text: string): RowNote {
  return { line, ...onSheet(sheet), reason, text: excerpt(text) };
}

/** Where every format's rows end up: each becomes a clean entry, or a note that says why not. */
export class Collector {
  readonly #reading: Reading = { entries: [], skipped: [], warnings: [], leftOut: [] };
  readonly #sections = new Sections();
  readonly #seen = new Set<string>();
  #characters = 0;

  add(place: Place, raw: Entry): void {
    const { entries } = this.#reading;
    const entry = normal(raw);
    const text = `${raw.word} ${raw.phonetic} ${raw.meaning}`;
    this.#sections.enter(place.sheet, entries.length);
    const unit = raw.unit ? cut(cell(raw.unit), listLimits.unit) : "";
    // A textbook may teach a word again in a later unit.
    const key = `${entry.word}\t${entry.meaning}\t${unit || this.#sections.mark}`;
    const fault = faultOf(entry) ?? (this.#seen.has(key) ? "duplicate" : null);
    if (fault) {
      this.skip(place, fault, text);
      return;
    }
    if (/[?\ufffd]/.test(entry.phonetic) || longerThan(entry.phonetic, listLimits.phonetic)) {
      this.warn(place, "phonetic_lost", text);
      entry.phonetic = "";
    }
    if (unit) entry.unit = unit;
    const example = raw.example ? cell(raw.example) : "";
    if (GARBLED.test(example) || longerThan(example, listLimits.example)) this.warn(place, "example_lost", text);
    else if (example) entry.example = example;
    this.#seen.add(key);
    // A workbook's cells can share one long text.
    this.#characters += entry.word.length + entry.phonetic.length + entry.meaning.length + (entry.example?.length ?? 0);
    if (this.#characters > listLimits.bytes) throw new Refusal("too_large", TOO_MUCH_TEXT);
    if (entries.push(entry) > listLimits.entries) throw tooManyEntries();
  }

  skip(place: Place, reason: RowReason, text: string): void {
    const { entries, skipped } = this.#reading;
    const note = noteOn(place, reason, text);
    this.#sections.enter(place.sheet, entries.length);
    if (reason === "heading") this.#sections.head(note, entries.length);
    if (skipped.push(note) > listLimits.entries) throw this.#failure();
  }

  /** Names a column of which nothing is kept. `text` is its first cell. */
  leaveOut(name: string, text: string, sheet?: string): void {
    const { leftOut } = this.#reading;
    if (leftOut.length < MOST_LEFT_OUT) leftOut.push({ ...onSheet(sheet), name: excerpt(name), text: excerpt(text) });
  }

  warn(place: Place, reason: RowReason, text: string): void {
    this.#reading.warnings.push(noteOn(place, reason, text));
  }

  finish(): Reading {
    const { entries, skipped } = this.#reading;
    const count = (reason: RowReason): number => skipped.filter((note) => note.reason === reason).length;
    const bare = count("no_meaning");
    // A title or a footer can pass for an entry, and a garbled file has some rows that look sound.
    const areStrays = entries.length <= Math.min(bare / 3, Math.max(2, bare / 20));
    if (!entries.length || areStrays || count("garbled") > entries.length) throw this.#failure();
    dropHomographNumbers(entries);
    this.#settleUnits();
    return this.#reading;
  }

  #settleUnits(): void {
    const { entries, skipped } = this.#reading;
    const used = new Set<RowNote | undefined>();
    for (const { name, first, end, heading } of this.#sections.close(entries.length)) {
      const unit = cut(tidy(name), listLimits.unit);
      for (const entry of entries.slice(first, end)) {
        entry.unit ??= unit;
        if (entry.unit === unit) used.add(heading);
      }
    }
    const units = unitsOf(entries);
    if (units.length > listLimits.units) {
      for (const entry of entries) entry.unit = undefined;
      this.leaveOut("unit", units[0]?.name ?? "");
    } else if (used.size) this.#reading.skipped = skipped.filter((note) => !used.has(note));
  }

  #failure(): Refusal {
    const faults = this.#reading.skipped.filter(({ reason }) => reason !== "heading" && reason !== "hidden_sheet");
    if (share(faults, ({ reason }) => reason === "garbled") >= 0.5) return new Refusal("bad_encoding");
    if (share(faults, ({ reason }) => reason === "no_meaning") >= 0.5) return new Refusal("one_column");
    if (this.#reading.skipped.length > listLimits.entries && this.#reading.entries.length) return tooManyEntries();
    const first = faults[0] ?? this.#reading.skipped.find(({ reason }) => reason === "hidden_sheet");
    if (!first) return new Refusal("no_entries");
    const { zh, en } = rowReasons[first.reason];
    return new Refusal("no_entries", {
      zh: `没有一行能读取。第 ${first.line} 行：${zh}`,
      en: `No row could be read. Line ${first.line}: ${en}`,
    });
  }
}
