import type { Random } from "@taoyuan/game";
import type { Text } from "@taoyuan/protocol";
import type { Form, Reveal } from "@taoyuan/protocol/quiz";

export { FORMS } from "@taoyuan/protocol/quiz";
export type { Form, Reveal };

export interface Credit {
  id: string;
  name: string;
  url: string | null;
  licence: string | null;
  /** What was taken from it. */
  use: Text;
}

export interface BankInfo {
  id: string;
  /** The id of one of the manifest's subjects. */
  subject: string;
  name: Text;
  /** Words and phrases, or lines of verse. */
  size: number;
  forms: Form[];
  /** How many entries each of `forms` asks about. */
  counts: Partial<Record<Form, number>>;
  /** How many poems a bank of verse has. */
  pieces?: number;
  note: Text | null;
  /** Ids of the manifest's credits. */
  credits: string[];
}

/** All that the menu and the About page show, in order. */
export interface Manifest {
  /** Changes whenever the same random source could give another question. */
  version: string;
  subjects: { id: string; name: Text }[];
  banks: BankInfo[];
  credits: Credit[];
}

/** A row of a word list. */
export interface ListEntry {
  word: string;
  phonetic?: string | null;
  meaning: string;
  unit?: string;
  example?: string;
}

/** A row with what was made of it for asking. A match stores it so, and then goes on alike under any later reading. */
export interface ListRow extends ListEntry {
  /** Where one word is written with notes or alternatives, as "mum (mom)" is: the word, then its other spellings. */
  spellings?: string[];
  /** The meaning to ask with, where that is not the whole of it. */
  senses?: string;
  /** The meaning is a definition, and not Chinese. */
  defined?: true;
}

export interface Poem {
  /** Names it within its bank, also in later versions. */
  id: string;
  title: string;
  author: string;
  /** Wrong options come from poems of the same kind where they can. */
  kind: string;
  /** Couplets or sentences, with their punctuation. */
  sentences: string[];
}

export interface VerseData {
  kind: "verse";
  poems: Poem[];
  /** Each holds characters that rhyme. */
  rhymes: string[];
  /** Every line is asked for. `spare` lines of other poems are wrong options for those of a rare length. */
  byHeart?: { spare: Poem[] };
}

/** What a built bank's file holds. */
export type BankData = VerseData | { kind: "list"; entries: ListRow[] } | { kind: "dictionary"; words: string[] };

/** The part of a question that a player may see before answering. */
export interface Cue {
  text: string;
  /** For verse, which line is wanted. */
  direction: "next" | "previous" | null;
  /** Without slashes or brackets. */
  phonetic: string | null;
  /** English for the browser's voice. It is null wherever that text would be the answer. */
  speak: string | null;
  /** For a typed line: whose it is. */
  source?: string;
}

interface Asked {
  /** Names the entry within its bank, also in later versions. It can be the answer, so it is as secret. */
  key: string;
  form: Form;
  cue: Cue;
  reveal: Reveal;
}

export interface ChoiceQuestion extends Asked {
  kind: "choice";
  /** Four, shuffled. */
  options: string[];
  /** The right option's place. */
  answer: number;
}

export interface TypedQuestion extends Asked {
  kind: "typed";
  /** The first letter and a blank for each other one, as in `a____`, or a box for each character. A player may see it. */
  hint: string;
  /** The answer, then its other spellings. */
  accepted: string[];
  /** For a line of verse: the ways to write each of its characters. */
  characters?: string[];
}

export type Question = ChoiceQuestion | TypedQuestion;

/** Entries are numbered from 0 to `size` - 1, in the list's order. */
export interface Bank {
  readonly size: number;
  /** The forms that ask about at least one entry. */
  readonly forms: readonly Form[];
  /** The entries that a form asks about, in order. */
  entries(form: Form): readonly number[];
  key(entry: number): string;
  /** The id of the poem that an entry of verse is from. */
  pieceOf?(entry: number): string;
  /** The entry with that key, if `form` still asks about it. */
  find(key: string, form: Form): number | null;
  /** `entry` is one of `entries(form)`. The result depends only on the arguments and the content's version. */
  question(entry: number, form: Form, random: Random): Question;
}
