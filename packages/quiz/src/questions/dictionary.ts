export interface DictionaryEntry {
  word: string;
  phonetic: string;
  /** The common senses, as in `n. 书；书籍 v. 预订`. */
  meaning: string;
  /** The whole entry, written the same way. */
  full: string;
  /** Technical and other senses that are never shown, but still bar a wrong option. */
  hidden: string;
  /** WordNet's sets of synonyms, separated by spaces. */
  synsets: string;
}

/** The words of the built-in lists. It is kept as tab-separated lines, which are split only when needed. */
export class Dictionary {
  readonly #lines = new Map<string, string>();

  constructor(text: string) {
    for (const line of text.split("\n")) this.#lines.set(line.slice(0, line.indexOf("\t")), line);
  }

  static write(entries: DictionaryEntry[]): string {
    return entries
      .map(({ word, phonetic, meaning, full, hidden, synsets }) => [word, phonetic, meaning, full, hidden, synsets])
      .map((fields) => fields.join("\t"))
      .join("\n");
  }

  get(spelling: string): DictionaryEntry | null {
    const line = this.#lines.get(spelling) ?? this.#lines.get(spelling.toLowerCase());
    if (!line) return null;
    const [word = "", phonetic = "", meaning = "", full = "", hidden = "", synsets = ""] = line.split("\t");
    return { word, phonetic, meaning, full, hidden, synsets };
  }
}
