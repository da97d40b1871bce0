import type { Random } from "@taoyuan/game";
import { type LiveOptions, RULES, type RunOptions } from "@taoyuan/protocol/quiz";
import { Deck } from "./deck.ts";
import type { Bank, Form, Library, ListEntry, Question } from "./questions/index.ts";

/** An open-ended run has this many questions written out. Few runs get further. */
const WRITTEN_AHEAD = 50;
/** A list may have any number of rows for one word. */
const ROWS_A_WORD = 4;

export type Item = Question & { bank: string };
export type Range = { form: Form; from?: number; to?: number };

/**
 * A match's questions. They are written out before it starts, so that neither new content nor a deleted list can
 * change them.
 */
export interface Paper {
  items: Item[];
  /** Where an open-ended run draws more: a built-in bank, or as many `rows` of a word list as a run can use. */
  reserve: (Range & { bank: string; rows?: ListEntry[] }) | null;
}

/** A word list's `rows`, or a built-in bank without them. */
export function openBank(library: Library, id: string, rows: readonly ListEntry[] | undefined): Bank | null {
  return rows ? library.fromList(rows) : library.bank(id);
}

export function entriesIn(bank: Bank, { form, from = 1, to = bank.size }: Range): number[] {
  return bank.entries(form).filter((entry) => entry >= from - 1 && entry < to);
}

function rowsOf(words: string[], rows: readonly ListEntry[]): ListEntry[] {
  const found = new Map(words.map((word): [string, ListEntry[]] => [word, []]));
  for (const row of rows) {
    const ofWord = found.get(row.word);
    if (ofWord && row.meaning && ofWord.length < ROWS_A_WORD) ofWord.push(row);
  }
  return [...found.values()].flat();
}

/** Null for an open-ended run. */
function lengthOf(options: RunOptions | LiveOptions, entries: number): number | null {
  if (options.challenge === "live") return options.questions;
  if (options.challenge === "practice") return Math.min(entries, RULES.practice.questions);
  return options.challenge === "race" ? RULES.race.questions : null;
}

/** Null if the form asks about nothing in the range. `rows` are those of the word list that the options name. */
export function writePaper(
  library: Library,
  options: RunOptions | LiveOptions,
  random: Random,
  rows?: readonly ListEntry[],
): Paper | null {
  const { bank: id, form, from, to } = options;
  const bank = openBank(library, id, rows);
  const entries = bank ? random.sample(entriesIn(bank, options), RULES.mostQuestions) : [];
  if (!bank || !entries.length) return null;

  const length = lengthOf(options, entries.length);
  const deck = new Deck(bank, form, entries, random);
  const questions = Array.from({ length: length ?? WRITTEN_AHEAD }, () => deck.deal());
  const items = questions.flatMap((question) => (question ? [{ ...question, bank: id }] : []));
  if (length !== null) return { items, reserve: null };
  const words = entries.map((entry) => bank.key(entry));
  return { items, reserve: { bank: id, form, ...(rows ? { rows: rowsOf(words, rows) } : { from, to }) } };
}

/** The paper's questions in order, and then its reserve's. */
export function* readPaper(library: Library, { items, reserve }: Paper, random: Random): Generator<Item, void> {
  yield* items;
  const bank = reserve && openBank(library, reserve.bank, reserve.rows);
  if (!reserve || !bank) return;
  const dealt = items.map(({ key }) => key);
  const deck = new Deck(bank, reserve.form, entriesIn(bank, reserve), random, dealt);
  for (let count = items.length; count < RULES.mostQuestions; count++) {
    const question = deck.deal();
    if (!question) return;
    yield { ...question, bank: reserve.bank };
  }
}
