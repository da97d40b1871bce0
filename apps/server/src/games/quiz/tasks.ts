import { randomBytes } from "node:crypto";
import { Random } from "@taoyuan/game";
import type { RouteReply } from "@taoyuan/protocol";
import type { BankInfo, Form, LiveOptions, Note, RunOptions } from "@taoyuan/protocol/quiz";
import { entriesIn, type Item, openBank, type Paper, type Range, writePaper } from "@taoyuan/quiz";
import type { Bank, ListEntry } from "@taoyuan/quiz/questions";
import { library } from "./banks.ts";

/** A word list's `entries` travel as JSON text, so that the worker also does the parsing. */
export type Source = { id: string; entries: string | null };
export type Contents = Pick<BankInfo, "size" | "forms" | "counts">;
export type ReviewEntry = { id: string; bank: string; form: Form; key: string; note: Note };

const freshRandom = (): Random => Random.fromSeed(randomBytes(32).toString("hex"));
const rowsOf = ({ entries }: Source): ListEntry[] | undefined => (entries === null ? undefined : JSON.parse(entries));

function open(source: Source): Bank {
  const bank = openBank(library, source.id, rowsOf(source));
  if (!bank) throw new Error(`there is no bank ${source.id}`);
  return bank;
}

/** Work that reads whole banks. It runs in a worker, as a long list would hold up every game. */
export const tasks = {
  contents(source: Source): Contents {
    const bank = open(source);
    const counts = Object.fromEntries(bank.forms.map((form) => [form, bank.entries(form).length]));
    return { size: bank.size, forms: [...bank.forms], counts };
  },

  range(source: Source, range: Range): RouteReply<"GET /quiz/banks/:id/range"> {
    const bank = open(source);
    const entries = entriesIn(bank, range);
    const nameOf = (entry: number | undefined): string | null => {
      if (entry === undefined) return null;
      const { reveal, cue } = bank.question(entry, range.form, freshRandom());
      return reveal.kind === "term" ? reveal.word : `${cue.text}《${reveal.title}》`;
    };
    return { count: entries.length, first: nameOf(entries[0]), last: nameOf(entries.at(-1)) };
  },

  paper(source: Source, options: RunOptions | LiveOptions): Paper | null {
    return writePaper(library, options, freshRandom(), rowsOf(source));
  },

  /** A word is asked from its note where no built-in bank has it. What can't be asked any more is `lost`. */
  review(due: ReviewEntry[]): { items: Item[]; lost: string[] } {
    const random = freshRandom();
    const items: Item[] = [];
    const lost: string[] = [];
    for (const { id, bank: bankId, form, key, note } of random.shuffled(due)) {
      const builtIn = library.bank(bankId);
      const row = { word: note.front, phonetic: note.phonetic, meaning: note.back };
      const bank = builtIn && builtIn.find(key, form) !== null ? builtIn : library.fromList([row]);
      const entry = bank.find(key, form);
      if (entry === null) lost.push(id);
      else items.push({ ...bank.question(entry, form, random), bank: bankId });
    }
    return { items, lost };
  },
};
