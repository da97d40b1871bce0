import { item, once } from "./common.ts";
import type { Poem, VerseData } from "./types.ts";
import { type Lines, VerseBank } from "./verse-bank.ts";
import { type Entry, eachLineAsks, eachLineIsAsked, pair } from "./verse-entries.ts";
import { linesOf, sentencesOf } from "./verse-lines.ts";
import { type Lender, LinesAlike, lenderOf, OwnLines, type WrongLines } from "./verse-options.ts";
import { CharacterForms } from "./verse-typed.ts";

/** What all banks of verse share. */
export interface VerseCommons {
  /** The other forms of each simplified character. */
  traditional: Record<string, string>;
  /** Well-known lines, for a text that has too few of its own. */
  loans: string[];
  /** By which the heading of a pasted poem is known. */
  poets: string[];
  titles: string[];
}

/** What is left of a line whose poem is gone. */
export type Remembered = Lines & { title: string; author: string };

/** Makes banks of verse. */
export class VerseLibrary {
  readonly commons: () => VerseCommons;
  readonly #characterForms = once(() => new CharacterForms(this.commons().traditional));
  readonly #lender = once(() => lenderOf(this.commons().loans));
  readonly #lend: Lender = (length) => this.#lender()(length);

  constructor(commons: () => VerseCommons) {
    this.commons = commons;
  }

  builtIn({ poems, rhymes, byHeart }: VerseData): VerseBank {
    const lines = poems.map(linesOf);
    const wrongLines = new LinesAlike([...lines, ...(byHeart?.spare.map(linesOf) ?? [])], rhymes);
    const entries = byHeart
      ? eachLineIsAsked(lines)
      : eachLineAsks(lines).filter(({ answer }) => wrongLines.canHide(answer));
    return this.#bank(entries, wrongLines);
  }

  /** A bank of a player's own poems. */
  own(poems: readonly Poem[]): VerseBank {
    const lines = poems.map(linesOf);
    return this.#bank(eachLineIsAsked(lines), new OwnLines(lines, this.#lend));
  }

  /** A bank with an entry for each of `remembered`, which give each other their wrong options. */
  remembered(remembered: Remembered[]): VerseBank {
    const lines = remembered.map(({ direction, cue, answer, title, author }) => {
      const text = direction === "next" ? `${cue}，${answer}。` : `${answer}，${cue}。`;
      return linesOf({ id: "", title, author, kind: "", sentences: sentencesOf(text) });
    });
    const entries = lines.flatMap((own, place): Entry[] => {
      const { direction } = item(remembered, place);
      const found = pair(own, direction === "next" ? own.length - 1 : 0, direction, own.length);
      return found ? [{ ...found, isCertain: () => true }] : [];
    });
    return this.#bank(entries, new OwnLines(lines, this.#lend));
  }

  #bank(entries: Entry[], wrongLines: WrongLines): VerseBank {
    return new VerseBank({ entries, wrongLines, characterForms: this.#characterForms });
  }
}
