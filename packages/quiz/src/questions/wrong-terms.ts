import type { Random } from "@taoyuan/game";
import { draw, WRONG_OPTIONS } from "./common.ts";
import { isIndecent } from "./decency.ts";
import type { Dictionary } from "./dictionary.ts";
import { hasChinese } from "./meaning.ts";
import { headOf } from "./row.ts";
import type { Term } from "./term.ts";
import type { TermList } from "./term-list.ts";

const OPTIONS = WRONG_OPTIONS + 1;
/** The more candidates, the closer the options' lengths. */
const CANDIDATES = 6 * OPTIONS - 1;
/** With fewer entries than this, the same few wrong options would come every time. */
const ENOUGH = 8;
const TRIES = 12;
/** So many of a list's entries tell its level. */
const LEVEL_SAMPLE = 30;

interface Option {
  term: Term;
  text: string;
}

interface Source {
  list: TermList;
  entries: readonly number[];
}

export interface Supply {
  list: TermList;
  dictionary: Dictionary;
  /** Everyday words to borrow, the easiest first. They are loaded only if the list itself falls short. */
  lenders: () => TermList[];
  /** What a list of definitions borrows from instead, as Chinese meanings would stand out. */
  definitions: () => TermList;
  /** A pupil knows which words are on their own list, so it supplies options of any part of speech before it borrows. */
  isOwn: boolean;
}

/**
 * The place of the easiest lender that has the word. Where none has, as with a name or most phrases, the middle one of
 * its list's words decides.
 */
function levelOf({ list, lenders, dictionary }: Supply, word: string): number {
  const lenderOf = (each: string): number => lenders().findIndex((lender) => lender.place(each) !== null);
  if (lenderOf(word) >= 0) return lenderOf(word);
  const levels = list.entries
    .slice(0, LEVEL_SAMPLE)
    .map((row) => headOf(row).toLowerCase())
    .flatMap((each) => (lenderOf(each) >= 0 ? lenderOf(each) : dictionary.get(each) ? lenders().length - 1 : []))
    .sort((one, other) => one - other);
  return levels[Math.floor((levels.length - 1) / 2)] ?? 0;
}

/** Where to look for options like `term`, the likest first. */
function* sources(supply: Supply, term: Term, shown: "word" | "gloss"): Generator<Source> {
  const { list, lenders, definitions, isOwn } = supply;
  const { entry } = term;
  const defined = entry.defined === true;
  yield { list, entries: list.ofKind(entry, defined) };
  if (isOwn) yield { list, entries: list.ofShape(entry, defined) };
  if (defined && shown === "gloss") {
    // They are all of single words.
    const asWord = { ...entry, spellings: [term.word.replaceAll(" ", "-")] };
    yield { list: definitions(), entries: definitions().ofKind(asWord, true) };
    yield { list: definitions(), entries: definitions().ofShape(asWord, true) };
    return;
  }
  const ranked = lenders()
    .slice(0, levelOf(supply, term.word) + 1)
    .reverse();
  for (const lender of ranked) yield { list: lender, entries: lender.ofKind(entry, false) };
  for (const lender of ranked) yield { list: lender, entries: lender.ofShape(entry, false) };
}

/**
 * Sorts `anchor` in among the candidates by length, cuts the row into fours, and returns the other three of its four.
 * Any of them would have led to the same four, so lengths say nothing about which is right.
 */
function threeOfLikeLength(anchor: Option, candidates: Option[], random: Random): Option[] {
  const row = candidates.slice(0, candidates.length - ((candidates.length + 1) % OPTIONS));
  row.splice(random.below(row.length + 1), 0, anchor);
  row.sort((one, other) => one.text.length - other.text.length);
  const start = row.indexOf(anchor) - (row.indexOf(anchor) % OPTIONS);
  return row.slice(start, start + OPTIONS).filter((option) => option !== anchor);
}

function areDistinct(options: Option[]): boolean {
  return options.every((option, place) =>
    options.slice(0, place).every(({ term, text }) => text !== option.text && !term.resembles(option.term)),
  );
}

function canJoin(chosen: Option[], added: Option[]): boolean {
  return !added.some(({ term }) => isIndecent(`${term.word} ${term.gloss}`)) && areDistinct([...chosen, ...added]);
}

/** The texts of three wrong options: of the answer's part of speech and length, and unlike it and each other. */
export function wrongTerms(supply: Supply, answer: Term, shown: "word" | "gloss", random: Random): string[] {
  const optionOf = (term: Term): Option => ({ term, text: term[shown] });
  const chosen = [optionOf(answer)];
  const fillFrom = (options: Option[], count: number): void => {
    for (const option of options) if (chosen.length < count && canJoin(chosen, [option])) chosen.push(option);
  };
  const wrongTexts = (): string[] => chosen.slice(1).map(({ text }) => text);

  const own = supply.list.ofShape(answer.entry, answer.entry.defined === true);
  if (supply.isOwn && own.length < ENOUGH) {
    // A borrowed definition is in another style than a list's own.
    const borrows = shown === "word" || hasChinese(answer.gloss);
    const mates = random.shuffled(own).map((entry) => optionOf(supply.list.term(entry)));
    fillFrom(mates, borrows ? OPTIONS - 1 : OPTIONS);
    if (chosen.length === OPTIONS) return wrongTexts();
  }

  const anchor = random.pick(chosen);
  for (const { list, entries } of sources(supply, anchor.term, shown)) {
    if (entries.length < ENOUGH) continue;
    const trims = shown === "gloss" && list !== supply.list;
    for (let tries = 0; tries < TRIES; tries++) {
      const candidates = draw(entries, CANDIDATES + 1, random)
        .map((entry) => list.term(entry))
        .filter(({ word }) => word !== anchor.term.word)
        .slice(0, CANDIDATES)
        // A borrowed meaning must not stand out by having more senses than the list's own.
        .map((term) =>
          trims ? { term, text: term.senses.slice(0, anchor.term.senses.length).join("；") } : optionOf(term),
        );
      const added = random.sample(threeOfLikeLength(anchor, candidates, random), OPTIONS - chosen.length);
      if (canJoin(chosen, added)) return [...wrongTexts(), ...added.map(({ text }) => text)];
    }
  }
  throw new Error(`no wrong options were found for ${answer.word}`);
}
