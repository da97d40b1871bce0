import type { Random } from "@taoyuan/game";
import { draw, WRONG_OPTIONS } from "./common.ts";
import { hasChinese } from "./meaning.ts";
import type { Term } from "./term.ts";
import type { TermList } from "./term-list.ts";

const OPTIONS = WRONG_OPTIONS + 1;
/** The more candidates, the closer the options' lengths. */
const CANDIDATES = 6 * OPTIONS - 1;
/** With fewer entries than this, the same few wrong options would come every time. */
const ENOUGH = 8;
const TRIES = 12;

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
  /** Lists to borrow from, the easiest first. They are loaded only if the list itself falls short. */
  lenders: () => TermList[];
  /** What a list of definitions borrows from instead, as Chinese meanings would stand out. */
  definitions: () => TermList;
  /** A pupil knows which words are on their own list, so it supplies options of any part of speech before it borrows. */
  isOwn: boolean;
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
  // A word's level is that of the easiest list that has it, or else the hardest.
  const atLevel = lenders().filter((lender) => lender.place(term.word) !== null);
  const ranked = new Set([...atLevel, ...lenders().toReversed()]);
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

/** The texts of three wrong options: of the answer's part of speech and length, and unlike it and each other. */
export function wrongTerms(supply: Supply, answer: Term, shown: "word" | "gloss", random: Random): string[] {
  const optionOf = (term: Term): Option => ({ term, text: term[shown] });
  const chosen = [optionOf(answer)];
  const fillFrom = (options: Option[], count: number): void => {
    for (const option of options) if (chosen.length < count && areDistinct([...chosen, option])) chosen.push(option);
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
      if (areDistinct([...chosen, ...added])) return [...wrongTexts(), ...added.map(({ text }) => text)];
    }
  }
  throw new Error(`no wrong options were found for ${answer.word}`);
}
