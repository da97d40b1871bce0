import type { Random } from "@taoyuan/game";
import { type LiveOptions, RULES, type RunOptions } from "@taoyuan/protocol/quiz";
import { Deck } from "./deck.ts";
import type { Bank, Form, Library, ListEntry, ListRow, Poem, Question } from "./questions/index.ts";

/** An open-ended run has this many questions written out. Few runs get further. */
const WRITTEN_AHEAD = 50;
/** A list may have any number of rows for one word. */
const ROWS_A_WORD = 4;

export type Item = Question & { bank: string };
export type Range = { form: Form; from?: number; to?: number; unit?: string; pieces?: string[]; keys?: string[] };
/** What a player's own bank holds: a word list's entries, or a pasted text's poems. */
export type Own = readonly ListEntry[] | { poems: Poem[] };

/**
 * A match's questions. They are written out before it starts, so that neither new content nor a deleted list can
 * change them.
 */
export interface Paper {
  items: Item[];
  /** Where an open-ended run draws more: a built-in bank, a text's `poems`, or as many `rows` of a word list as a run can use. */
  reserve: (Range & { bank: string; rows?: ListRow[]; poems?: Poem[] }) | null;
}

function entriesIn(bank: Bank, { form, from = 1, to = bank.size, pieces }: Range): number[] {
  const isChosen = (entry: number): boolean => !pieces || pieces.includes(bank.pieceOf?.(entry) ?? "");
  return bank.entries(form).filter((entry) => entry >= from - 1 && entry < to && isChosen(entry));
}

function amongKeys(bank: Bank, entries: number[], { form, keys }: Range): number[] {
  const wanted = keys?.map((key) => bank.find(key, form));
  return wanted ? entries.filter((entry) => wanted.includes(entry)) : entries;
}

interface Opened {
  bank: Bank;
  /** Those that the range asks about, in order. */
  entries: number[];
  /** That of the range's last row, which may repeat an earlier one's word. */
  last: number | undefined;
  /** A word list's, those in the range first. */
  rows?: ListRow[];
}

/** A range of a built-in bank or a text, or of a word list's `listed` entries, which it counts as the list's own page does. */
export function openRange(library: Library, id: string, range: Range, listed?: Own): Opened | null {
  if (!listed || "poems" in listed) {
    const bank = listed ? library.verse.own(listed.poems) : library.bank(id);
    const entries = bank && range.unit === undefined ? entriesIn(bank, range) : [];
    return bank && { bank, entries, last: entries.at(-1) };
  }
  const { form, from = 1, to = listed.length, unit } = range;
  const isInside = (entry: ListEntry, place: number): boolean =>
    place >= from - 1 && place < to && !range.pieces && (unit === undefined || entry.unit === unit);
  const inside = listed.filter(isInside);
  const words = new Set(inside.map(({ word }) => word));
  // A word that is also outside the range is asked by its senses inside it first.
  const rows = library.readRows([...inside, ...listed.filter((entry, place) => !isInside(entry, place))]);
  const bank = library.fromRows(rows);
  const entries = bank.entries(form).filter((entry) => words.has(bank.key(entry)));
  const asked = new Map(entries.map((entry) => [bank.key(entry), entry]));
  return { bank, entries, last: asked.get(inside.findLast(({ word }) => asked.has(word))?.word ?? ""), rows };
}

function rowsOf(words: string[], rows: readonly ListRow[]): ListRow[] {
  const found = new Map(words.map((word): [string, ListRow[]] => [word, []]));
  for (const row of rows) {
    const ofWord = found.get(row.word);
    if (ofWord && row.meaning && ofWord.length < ROWS_A_WORD) ofWord.push(row);
  }
  return [...found.values()].flat();
}

/** Null for an open-ended run. */
function lengthOf(options: RunOptions | LiveOptions, entries: number): number | null {
  if (options.challenge === "live") return Math.min(entries, options.questions);
  if (options.challenge === "practice") return Math.min(entries, RULES.practice.questions);
  return options.challenge === "race" ? RULES.race.questions : null;
}

/** Null if the form asks about nothing in the range. `listed` is what a player's own bank holds. */
export function writePaper(
  library: Library,
  options: RunOptions | LiveOptions,
  random: Random,
  listed?: Own,
): Paper | null {
  const { bank: id, form, pieces, from, to, keys } = options;
  const opened = openRange(library, id, options, listed);
  if (!opened) return null;
  const { bank, rows } = opened;
  const entries = random.sample(amongKeys(bank, opened.entries, options), RULES.mostQuestions);
  if (!entries.length) return null;

  const length = lengthOf(options, entries.length);
  const deck = new Deck(bank, form, entries, random);
  const questions = Array.from({ length: length ?? WRITTEN_AHEAD }, () => deck.deal());
  const items = questions.flatMap((question) => (question ? [{ ...question, bank: id }] : []));
  if (length !== null) return { items, reserve: null };
  const words = entries.map((entry) => bank.key(entry));
  const poems = listed && "poems" in listed ? listed.poems : undefined;
  const rest = rows ? { rows: rowsOf(words, rows) } : { from, to, keys, pieces, poems };
  return { items, reserve: { bank: id, form, ...rest } };
}

function bankOf(library: Library, { bank, rows, poems }: NonNullable<Paper["reserve"]>): Bank | null {
  if (poems) return library.verse.own(poems);
  return rows ? library.fromRows(rows) : library.bank(bank);
}

/** The paper's questions in order, and then its reserve's. */
export function* readPaper(library: Library, { items, reserve }: Paper, random: Random): Generator<Item, void> {
  yield* items;
  const bank = reserve && bankOf(library, reserve);
  if (!reserve || !bank) return;
  const dealt = items.map(({ key }) => key);
  const deck = new Deck(bank, reserve.form, amongKeys(bank, entriesIn(bank, reserve), reserve), random, dealt);
  for (let count = items.length; count < RULES.mostQuestions; count++) {
    const question = deck.deal();
    if (!question) return;
    yield { ...question, bank: reserve.bank };
  }
}
