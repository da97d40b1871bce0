import type { Random } from "@taoyuan/game";
import { item, shuffleOptions } from "./common.ts";
import { turnsIndecent } from "./decency.ts";
import { canMisspell, misspellings, type Speller } from "./misspellings.ts";
import { headOf, isPhrase } from "./row.ts";
import type { Term } from "./term.ts";
import { canType, hintFor, typedForms, variantsOf } from "./typed.ts";
import { type Bank, type Cue, FORMS, type Form, type ListRow, type Question } from "./types.ts";
import { type Supply, wrongTerms } from "./wrong-terms.ts";

export interface TermBankParts extends Supply {
  speller: Speller;
}

/** The forms that ask words and phrases together, with what each is for a word and for a phrase. */
const TOGETHER: Partial<Record<Form, [Form, Form]>> = {
  entry_meaning: ["word_meaning", "phrase_meaning"],
  meaning_entry: ["meaning_word", "meaning_phrase"],
};

const sound = (phonetic: string | null | undefined): string | undefined => phonetic?.replace(/[ˈˌə]/g, "");

/** The cue for spelling. Some lists repeat the word in place of its phonetic. */
function meaningAndSound({ entry, labelled, gloss, phonetic, word }: Term): Cue {
  const spellsIt = phonetic?.toLowerCase().replace(/[ˈˌ']/g, "").replaceAll("ɡ", "g").includes(word.toLowerCase());
  return {
    text: isPhrase(entry) ? gloss : labelled,
    direction: null,
    phonetic: spellsIt ? null : phonetic,
    speak: null,
  };
}

/** English words and phrases, built in or from a player's list. */
export class TermBank implements Bank {
  readonly size: number;
  readonly forms: readonly Form[];
  readonly #parts: TermBankParts;
  readonly #speller: Speller;
  readonly #entries = new Map<Form, number[]>();

  constructor(parts: TermBankParts) {
    const { list, speller } = parts;
    this.#parts = parts;
    this.#speller = { ...speller, isWord: (text) => speller.isWord(text) || list.place(text) !== null };
    this.size = list.entries.length;
    const isAsked = (form: Form): boolean => list.entries.some((row) => this.#asks(form, row));
    this.forms = FORMS.filter((form) =>
      TOGETHER[form] ? parts.isOwn && TOGETHER[form].every(isAsked) : isAsked(form),
    );
  }

  entries(form: Form): readonly number[] {
    let entries = this.#entries.get(form);
    if (!entries) {
      entries = [];
      for (const [entry, row] of this.#parts.list.entries.entries()) if (this.#asks(form, row)) entries.push(entry);
      this.#entries.set(form, entries);
    }
    return entries;
  }

  key(entry: number): string {
    return item(this.#parts.list.entries, entry).word;
  }

  find(key: string, form: Form): number | null {
    const { list } = this.#parts;
    const entry = list.place(key);
    return entry !== null && this.#suits(form, item(list.entries, entry)) ? entry : null;
  }

  question(entry: number, wanted: Form, random: Random): Question {
    const term = this.#parts.list.term(entry);
    const form = TOGETHER[wanted]?.[Number(isPhrase(term.entry))] ?? wanted;
    const { word, phonetic } = term;
    const { word: key, spellings = [word] } = term.entry;
    if (!this.#suits(form, term.entry)) throw new RangeError(`${form} does not ask about ${key}`);
    const asked = { key, form, reveal: term.reveal() };
    const choice = (cue: Cue, right: string, wrong: string[]): Question => ({
      ...asked,
      kind: "choice",
      cue,
      ...shuffleOptions(right, wrong, random),
    });

    if (form === "typed_spelling") {
      const accepted = typedForms([...spellings, ...variantsOf(word).filter((other) => this.#soundAlike(word, other))]);
      return { ...asked, kind: "typed", cue: meaningAndSound(term), hint: hintFor(word), accepted };
    }
    if (form === "spelling") {
      const wrong = misspellings(word, this.#spellerFor(term.entry), random);
      if (!wrong) throw new Error(`no misspellings were found for ${word}`);
      return choice(meaningAndSound(term), word, wrong);
    }
    const shown = form === "word_meaning" || form === "phrase_meaning" ? "gloss" : "word";
    const cue: Cue =
      shown === "gloss"
        ? { text: key, direction: null, phonetic, speak: word }
        : { text: isPhrase(term.entry) ? term.gloss : term.labelled, direction: null, phonetic: null, speak: null };
    return choice(cue, term[shown], wrongTerms(this.#parts, term, shown, random));
  }

  #soundAlike(word: string, other: string): boolean {
    const [one, two] = [word, other].map((spelling) => sound(this.#parts.dictionary.get(spelling)?.phonetic));
    return Boolean(one) && one === two;
  }

  #spellerFor({ word, spellings = [] }: ListRow): Speller {
    const { isWord, isUsual } = this.#speller;
    return { isUsual, isWord: (text) => spellings.includes(text) || turnsIndecent(word, text) || isWord(text) };
  }

  /** A book of mistakes may hold "mum (mom)" as a phrase, and the question is the same. */
  #suits(form: Form, row: ListRow): boolean {
    return this.#asks(form, row) || (row.spellings !== undefined && form.includes("phrase"));
  }

  #asks(form: Form, row: ListRow): boolean {
    switch (form) {
      case "verse":
      case "typed_verse":
        return false;
      case "word_meaning":
      case "meaning_word":
        return !isPhrase(row);
      case "phrase_meaning":
      case "meaning_phrase":
        return isPhrase(row);
      case "entry_meaning":
      case "meaning_entry":
        return true;
      case "spelling":
        return canMisspell(headOf(row), this.#spellerFor(row));
      case "typed_spelling":
        return canType(headOf(row));
    }
  }
}
