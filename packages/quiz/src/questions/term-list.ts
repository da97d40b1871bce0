import { addTo, item } from "./common.ts";
import type { Dictionary } from "./dictionary.ts";
import { leadingPos } from "./meaning.ts";
import { Term } from "./term.ts";
import type { ListEntry } from "./types.ts";

const MERGED_LENGTH = 500;

export const isPhrase = (word: string): boolean => word.includes(" ");

/** A list's entries, each word once. A list can be long, so an entry is read only when a question needs it. */
export class TermList {
  readonly entries: ListEntry[] = [];
  readonly words: number[] = [];
  readonly phrases: number[] = [];
  readonly #places = new Map<string, number>();
  readonly #terms = new Map<number, Term>();
  readonly #dictionary: Dictionary;
  #kinds: Map<string, number[]> | null = null;

  constructor(rows: readonly ListEntry[], dictionary: Dictionary) {
    this.#dictionary = dictionary;
    for (const row of rows) if (row.word && row.meaning && row.meaning !== row.word) this.#add(row);
  }

  place(word: string): number | null {
    return this.#places.get(word) ?? null;
  }

  term(entry: number): Term {
    const term = this.#terms.get(entry) ?? new Term(item(this.entries, entry), this.#dictionary);
    this.#terms.set(entry, term);
    return term;
  }

  /** Whether it is a word or a phrase, and its part of speech as far as that is known. */
  kindOf({ word, meaning }: ListEntry): string {
    const pos = leadingPos(meaning) || leadingPos(this.#dictionary.get(word)?.meaning ?? "");
    return isPhrase(word) ? `${pos} phrase` : pos;
  }

  ofKind(kind: string): readonly number[] {
    if (!this.#kinds) {
      this.#kinds = new Map();
      for (const [place, entry] of this.entries.entries()) addTo(this.#kinds, this.kindOf(entry), place);
    }
    return this.#kinds.get(kind) ?? [];
  }

  #add(row: ListEntry): void {
    const place = this.#places.get(row.word);
    if (place === undefined) {
      (isPhrase(row.word) ? this.phrases : this.words).push(this.entries.length);
      this.#places.set(row.word, this.entries.length);
      this.entries.push(row);
      return;
    }
    const { word, phonetic, meaning } = item(this.entries, place);
    const adds = meaning.length < MERGED_LENGTH && !meaning.includes(row.meaning);
    this.entries[place] = {
      word,
      phonetic: phonetic || row.phonetic,
      meaning: adds ? `${meaning}；${row.meaning}` : meaning,
    };
  }
}
