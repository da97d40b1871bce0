import { Random } from "@taoyuan/game";
import type { RouteReply } from "@taoyuan/protocol";
import {
  type BankInfo,
  type Form,
  isVerse,
  type LiveOptions,
  type Note,
  type RunOptions,
} from "@taoyuan/protocol/quiz";
import { unitsOf } from "@taoyuan/protocol/wordlists";
import { type Item, type Own, openRange, type Paper, type Range, writePaper } from "@taoyuan/quiz";
import type { Bank, ListEntry, Poem, Question } from "@taoyuan/quiz/questions";
import { trueSeed } from "../../platform/chance.ts";
import { fromParts } from "../../wordlists/parts.ts";
import { library } from "./banks.ts";
import { rewordings } from "./rewording.ts";
import { reviewLine, verseTasks } from "./verse-tasks.ts";

/** A word list's entries travel as JSON text, so that the worker also does the parsing. */
export type Source = { id: string; parts: string[] | null; poems?: Poem[] };
export type Contents = Pick<BankInfo, "size" | "forms" | "counts" | "units">;
export type ReviewEntry = { id: string; bank: string; form: Form; key: string; note: Note };

const rowsOf = ({ parts, poems }: Source): Own | undefined =>
  parts ? fromParts<ListEntry>(parts) : poems && { poems };
const rowOf = ({ front, phonetic, back, example }: Note): ListEntry => ({
  word: front,
  phonetic,
  meaning: back,
  example,
});

/** A word of a list among others of that list, which give its wrong options their language and style. */
function amongMates({ bank, note }: ReviewEntry, due: ReviewEntry[], sample = "[]"): Bank {
  const others = due.filter((each) => each.bank === bank).map((each) => rowOf(each.note));
  const mates = [...fromParts<ListEntry>([sample]), ...others].filter(({ word }) => word !== note.front);
  return library.fromList([rowOf(note), ...mates]);
}

function reviewWord(
  card: ReviewEntry,
  due: ReviewEntry[],
  sample: string | undefined,
  random: Random,
): Question | null {
  const { form, key } = card;
  const builtIn = library.bank(card.bank);
  const bank = builtIn && builtIn.find(key, form) !== null ? builtIn : amongMates(card, due, sample);
  const entry = bank.find(key, form);
  return entry === null ? null : bank.question(entry, form, random);
}

/** Work that reads whole banks. It runs in a worker, as a long list would hold up every game. */
export const tasks = {
  rewordings,
  ...verseTasks,

  contents(parts: string[]): Contents {
    const rows = fromParts<ListEntry>(parts);
    const bank = library.fromList(rows);
    const counts = Object.fromEntries(bank.forms.map((form) => [form, bank.entries(form).length]));
    return { size: rows.length, forms: [...bank.forms], counts, units: unitsOf(rows) };
  },

  range(source: Source, range: Range): RouteReply<"GET /quiz/banks/:id/range"> {
    const opened = openRange(library, source.id, range, rowsOf(source));
    if (!opened) throw new Error(`there is no bank ${source.id}`);
    const { bank, entries, last } = opened;
    const nameOf = (entry: number | undefined): string | null => {
      if (entry === undefined) return null;
      const { reveal, cue } = bank.question(entry, range.form, Random.fromSeed(trueSeed()));
      return reveal.kind === "term" ? reveal.word : `${cue.text}《${reveal.title}》`;
    };
    return { count: entries.length, first: nameOf(entries[0]), last: nameOf(last) };
  },

  paper(source: Source, options: RunOptions | LiveOptions, seed: string): Paper | null {
    return writePaper(library, options, Random.fromSeed(seed), rowsOf(source));
  },

  /**
   * A word is asked from its note where no built-in bank has it. What can't be asked any more is `lost`. `samples` has
   * some entries of each word list that is still there.
   */
  review(
    due: ReviewEntry[],
    samples: Map<string, string | undefined>,
    seed: string,
  ): { items: Item[]; lost: string[] } {
    const random = Random.fromSeed(seed);
    const items: Item[] = [];
    const lost: string[] = [];
    for (const card of random.shuffled(due)) {
      const question = (isVerse(card.form) ? reviewLine : reviewWord)(card, due, samples.get(card.bank), random);
      if (question) items.push({ ...question, bank: card.bank });
      else lost.push(card.id);
    }
    return { items, lost };
  },
};
