import { once } from "./common.ts";
import { Dictionary } from "./dictionary.ts";
import type { Speller } from "./misspellings.ts";
import { readRow } from "./row.ts";
import { TermBank } from "./term-bank.ts";
import { TermList } from "./term-list.ts";
import type { Bank, BankData, ListEntry, ListRow, Manifest } from "./types.ts";
import { type VerseCommons, VerseLibrary } from "./verse-library.ts";
import { WordFilter } from "./word-filter.ts";

/** Reads a file of the built content by its name. */
export type ContentFiles = (name: string) => Uint8Array;

export const FILES = {
  manifest: "manifest.json",
  dictionary: "dictionary.tsv",
  headwords: "headwords.bin",
  usualLetters: "usual-letters.json",
  /** The lists that lend wrong options to a short one, the easiest first. */
  lenders: "lenders.json",
  /** Common words defined in English, for a short list that has definitions. */
  definitions: "definitions.json",
  verse: "verse.json",
  bank: (id: string): string => `banks/${id}.json`,
};

/** The built content. Each file is read when it is first needed, and kept. */
export class Library {
  readonly verse = new VerseLibrary(once(() => this.#json<VerseCommons>(FILES.verse)));
  readonly #read: ContentFiles;
  readonly #banks = new Map<string, Bank>();
  readonly #manifest = once(() => this.#json<Manifest>(FILES.manifest));
  readonly #dictionary = once(() => new Dictionary(this.#text(FILES.dictionary)));
  readonly #headwords = once(() => new WordFilter(this.#read(FILES.headwords)));
  readonly #usualLetters = once(() => new Set(this.#json<string[]>(FILES.usualLetters)));
  readonly #lenders = once(() => this.#json<BankData[]>(FILES.lenders).map((data) => this.#termList(data)));
  readonly #definitions = once(() => this.#termList(this.#json<BankData>(FILES.definitions)));
  readonly #speller: Speller = {
    isWord: (text) => this.#headwords().has(text),
    isUsual: (letters) => this.#usualLetters().has(letters),
  };

  constructor(read: ContentFiles) {
    this.#read = read;
  }

  get manifest(): Manifest {
    return this.#manifest();
  }

  /** A built-in bank, or null if the manifest has none with that id. */
  bank(id: string): Bank | null {
    if (!this.manifest.banks.some((info) => info.id === id)) return null;
    const bank = this.#banks.get(id) ?? this.open(this.#json<BankData>(FILES.bank(id)));
    this.#banks.set(id, bank);
    return bank;
  }

  open(data: BankData): Bank {
    return data.kind === "verse" ? this.verse.builtIn(data) : this.#termBank(this.#termList(data), false);
  }

  /** A bank of a player's own list. Rows of one word become one entry, and rows without a meaning are left out. */
  fromList(entries: readonly ListEntry[]): Bank {
    return this.fromRows(this.readRows(entries));
  }

  readRows(entries: readonly ListEntry[]): ListRow[] {
    return entries.map((entry) => readRow(entry, this.#dictionary()));
  }

  fromRows(rows: readonly ListRow[]): Bank {
    return this.#termBank(new TermList(rows, this.#dictionary()), true);
  }

  #termBank(list: TermList, isOwn: boolean): Bank {
    const dictionary = this.#dictionary();
    const loans = { lenders: this.#lenders, definitions: this.#definitions };
    return new TermBank({ list, isOwn, dictionary, speller: this.#speller, ...loans });
  }

  #termList(data: BankData): TermList {
    if (data.kind === "verse") throw new Error("poems are not a word list");
    const dictionary = this.#dictionary();
    const rows =
      data.kind === "list"
        ? data.entries
        : data.words.map((word) => ({ word, meaning: dictionary.get(word)?.meaning ?? "" }));
    return new TermList(rows, dictionary);
  }

  #text(name: string): string {
    return new TextDecoder().decode(this.#read(name));
  }

  #json<T>(name: string): T {
    return JSON.parse(this.#text(name));
  }
}
