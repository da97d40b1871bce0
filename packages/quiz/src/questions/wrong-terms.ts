import type { Random } from "@taoyuan/game";
import { draw, item, WRONG_OPTIONS } from "./common.ts";
import type { Term } from "./term.ts";
import { isPhrase, type TermList } from "./term-list.ts";

const OPTIONS = WRONG_OPTIONS + 1;
/** The more candidates, the closer the options' lengths. */
const CANDIDATES = 8 * OPTIONS - 1;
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

export interface WrongTermsRequest {
  list: TermList;
  entry: number;
  shown: "word" | "gloss";
  /** Where to borrow, in order of preference. It is asked only if the list itself falls short. */
  lenders: () => TermList[];
  /** Whether to take the list's other parts of speech before borrowing. */
  keepsToItself: boolean;
}

function* sources({ list, entry, lenders, keepsToItself }: WrongTermsRequest): Generator<Source> {
  const kind = list.kindOf(entry);
  const shape = isPhrase(list.term(entry).word) ? "phrases" : "words";
  yield { list, entries: list.ofKind(kind) };
  if (keepsToItself) yield { list, entries: list[shape] };
  for (const lender of lenders()) yield { list: lender, entries: lender.ofKind(kind) };
  for (const lender of lenders()) yield { list: lender, entries: lender[shape] };
}

/**
 * Sorts the answer in among the candidates by length, cuts the row into fours, and returns the answer's four.
 * Any of them would have led to the same four, so lengths say nothing about which is right.
 */
function fourOfLikeLength(answer: Option, candidates: Option[], random: Random): Option[] {
  const row = candidates.slice(0, candidates.length - ((candidates.length + 1) % OPTIONS));
  row.splice(random.below(row.length + 1), 0, answer);
  row.sort((one, other) => one.text.length - other.text.length);
  const place = row.indexOf(answer);
  return row.slice(place - (place % OPTIONS)).slice(0, OPTIONS);
}

function areDistinct(options: Option[]): boolean {
  return options.every((option, place) =>
    options.slice(0, place).every(({ term, text }) => text !== option.text && !term.resembles(option.term)),
  );
}

/** The texts of three wrong options: of the answer's part of speech and length, and unlike it and each other. */
export function wrongTerms(request: WrongTermsRequest, random: Random): string[] {
  const { shown } = request;
  const term = request.list.term(request.entry);
  const answer = { term, text: term[shown] };
  const option = (list: TermList, entry: number): Option => {
    const other = list.term(entry);
    // A borrowed meaning must not stand out by having more senses than the list's own.
    const trims = shown === "gloss" && list !== request.list;
    return { term: other, text: trims ? other.senses.slice(0, term.senses.length).join("；") : other[shown] };
  };

  for (const { list, entries } of sources(request)) {
    if (entries.length < ENOUGH) continue;
    for (let tries = 0; tries < TRIES; tries++) {
      const drawn = draw(entries, CANDIDATES + 1, random).map((entry) => option(list, entry));
      const candidates = drawn.filter((other) => other.term.word !== term.word).slice(0, CANDIDATES);
      const four = fourOfLikeLength(answer, candidates, random);
      if (areDistinct(four)) return four.filter((other) => other !== answer).map(({ text }) => text);
    }
  }

  // Only a meaning that touches most of the language gets here.
  const lender = item(request.lenders().slice(-1), 0);
  const chosen = [answer];
  for (const entry of random.shuffled(lender.words)) {
    const other = option(lender, entry);
    if (areDistinct([...chosen, other]) && chosen.push(other) === OPTIONS)
      return chosen.slice(1).map(({ text }) => text);
  }
  throw new Error(`no wrong options were found for ${term.word}`);
}
