import { addTo, item } from "./common.ts";
import type { Dictionary } from "./dictionary.ts";
import { leadingPos } from "./meaning.ts";
import { headOf, isPhrase } from "./row.ts";
import { Term } from "./term.ts";
import type { ListRow } from "./types.ts";

const MERGED_LENGTH = 500;

const groupOf = (kind: string, defined: boolean): string => (defined ? `${kind} defined` : kind);
const shapeOf = (row: ListRow): string => (isPhrase(row) ? "phrases" : "words");

/** A list's entries, each word once. A list can be long, so an entry is read only when a question needs it. */
export class TermList {
  readonly entries: ListRow[] = [];
  readonly #places = new Map<string, number>();
  readonly #terms = new Map<number, Term>();
  readonly #dictionary: Dictionary;
  readonly #shapes = new Map<string, number[]>();
  #kinds: Map<string, number[]> | null = null;

  constructor(rows: readonly ListRow[], dictionary: Dictionary) {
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

  /** The words, or the phrases, as `row` is one or the other. Definitions and Chinese meanings are never mixed. */
  ofShape(row: ListRow, defined: boolean): readonly number[] {
    return this.#shapes.get(groupOf(shapeOf(row), defined)) ?? [];
  }

  /** Those of them that have its part of speech, as far as that is known. */
  ofKind(row: ListRow, defined: boolean): readonly number[] {
    if (!this.#kinds) {
      this.#kinds = new Map();
      for (const [place, entry] of this.entries.entries()) {
        addTo(this.#kinds, groupOf(this.#kindOf(entry), entry.defined === true), place);
      }
    }
    return this.#kinds.get(groupOf(this.#kindOf(row), defined)) ?? [];
  }

  #kindOf(row: ListRow): string {
    const pos = leadingPos(row.senses ?? row.meaning) || leadingPos(this.#dictionary.get(headOf(row))?.meaning ?? "");
    return isPhrase(row) ? `${pos} phrase` : pos;
  }

  #add(row: ListRow): void {
    const place = this.#places.get(row.word);
    if (place === undefined) {
      addTo(this.#shapes, groupOf(shapeOf(row), row.defined === true), this.entries.length);
      this.#places.set(row.word, this.entries.length);
      this.entries.push(row);
      return;
    }
    const first = item(this.entries, place);
    const { phonetic, meaning, example, senses = meaning } = first;
    const adds = meaning.length < MERGED_LENGTH && !meaning.includes(row.meaning);
    const joined = adds && { meaning: `${meaning}；${row.meaning}`, senses: `${senses}；${row.senses ?? row.meaning}` };
    this.entries[place] = { ...first, phonetic: phonetic || row.phonetic, example: example ?? row.example, ...joined };
  }
}
