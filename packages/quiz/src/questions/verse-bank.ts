import type { Random } from "@taoyuan/game";
import { addTo, draw, item, shuffleOptions, WRONG_OPTIONS } from "./common.ts";
import type { Bank, Form, Poem, Question } from "./types.ts";

/** A line shorter than this is too common to place, so it is asked together with its neighbour. */
const SHORTEST_CUE = 4;
const CANDIDATES = 12;
const ENOUGH = 8;
/** More lines than any one poem has. */
const PLENTY = 200;

interface Line {
  /** Without its closing punctuation. */
  text: string;
  closing: string;
  poem: Poem;
  sentence: number;
  place: "opens" | "closes" | "alone";
  /** Names of the groups that its wrong options come from, the likest first. */
  groups: string[];
}

interface Entry {
  key: string;
  cue: string;
  direction: "next" | "previous";
  /** The cue's line beside the answer. */
  beside: string;
  answer: Line;
}

function linesOf(poem: Poem, rhymes: Map<string, number>): Line[] {
  return poem.sentences.flatMap((whole, sentence) => {
    const clauses = [...whole.matchAll(/([^，。？！；：]+)(.)/gu)];
    return clauses.map(([, text = "", closing = ""], index): Line => {
      const ends = index === clauses.length - 1;
      const place = !ends ? "opens" : index ? "closes" : "alone";
      const characters = [...text];
      const length = String(characters.length);
      const shape = `${length} ${characters.indexOf("、")} ${characters.lastIndexOf("、")}`;
      const rhyme = rhymes.get(characters.at(-1) ?? "");
      const placed = `${shape} ${ends}`;
      const groups = [`${placed} ${poem.kind} ${rhyme}`, `${placed} ${rhyme}`, `${placed} ${poem.kind}`, placed, shape];
      return { text, closing, poem, sentence, place, groups };
    });
  });
}

/** A line asks for the next, unless it closes a couplet, a sentence or the poem. */
function entryAt(lines: Line[], index: number): Entry | null {
  const line = item(lines, index);
  const direction = line.place === "closes" || index === lines.length - 1 ? "previous" : "next";
  const step = direction === "next" ? 1 : -1;
  const answer = lines[index + step];
  const context = line.text.length < SHORTEST_CUE ? lines[index - step] : undefined;
  const [first, second] = direction === "next" ? [context, line] : [line, context];
  const cue = first && second ? first.text + first.closing + second.text : line.text;
  // Refrains such as 知否，知否 would ask for what is shown.
  if (!answer || cue.includes(answer.text)) return null;
  return { key: `${direction} ${cue}`, cue, direction, beside: line.text, answer };
}

function isAlike(one: string, other: string): boolean {
  let same = 0;
  for (let place = 0; place < one.length; place++) if (one[place] === other[place] && one[place] !== "、") same++;
  return same * 2 > one.length;
}

/** Poems, in which each line asks for its neighbour. */
export class VerseBank implements Bank {
  readonly size: number;
  readonly forms: readonly Form[] = ["verse"];
  readonly #entries: Entry[] = [];
  readonly #all: number[];
  readonly #places = new Map<string, number>();
  readonly #groups = new Map<string, Line[]>();
  /** The lines that stand beside each line, anywhere in the collection. */
  readonly #neighbours = new Map<string, string[]>();

  constructor(poems: Poem[], rhymeGroups: string[]) {
    const rhymes = new Map(rhymeGroups.flatMap((group, rhyme) => [...group].map((character) => [character, rhyme])));
    const byPoem = poems.map((poem) => linesOf(poem, rhymes));
    for (const lines of byPoem) this.#index(lines);
    for (const lines of byPoem) for (const index of lines.keys()) this.#add(entryAt(lines, index));
    this.size = this.#entries.length;
    this.#all = [...this.#entries.keys()];
  }

  entries(form: Form): readonly number[] {
    return form === "verse" ? this.#all : [];
  }

  key(entry: number): string {
    return item(this.#entries, entry).key;
  }

  find(key: string, form: Form): number | null {
    return form === "verse" ? (this.#places.get(key) ?? null) : null;
  }

  question(index: number, form: Form, random: Random): Question {
    if (form !== "verse") throw new RangeError(`poems have no ${form} questions`);
    const entry = item(this.#entries, index);
    const { key, cue, direction, answer } = entry;
    const { title, author, sentences } = answer.poem;
    return {
      kind: "choice",
      key,
      form,
      cue: { text: cue, direction, phonetic: null, speak: null },
      ...shuffleOptions(answer.text, this.#wrongLines(entry, random), random),
      reveal: { kind: "poem", title, author, sentences, at: answer.sentence },
    };
  }

  #wrongLines({ answer, beside }: Entry, random: Random): string[] {
    const barred = [beside, ...(this.#neighbours.get(beside) ?? [])];
    for (const group of answer.groups) {
      const lines = this.#groups.get(group) ?? [];
      if (lines.length < ENOUGH) continue;
      // Two options from one poem could both be ruled out, so that is only allowed when nothing else is left.
      const isLast = group === answer.groups.at(-1);
      const chosen = [answer];
      for (const line of draw(lines, isLast ? lines.length : CANDIDATES, random)) {
        const clashes = ({ poem, text }: Line): boolean =>
          (poem === line.poem && (!isLast || poem === answer.poem)) || isAlike(text, line.text);
        if (barred.includes(line.text) || chosen.some(clashes)) continue;
        if (chosen.push(line) > WRONG_OPTIONS) return chosen.slice(1).map(({ text }) => text);
      }
    }
    throw new Error(`no wrong options were found for ${answer.text}`);
  }

  #index(lines: Line[]): void {
    for (const [index, line] of lines.entries()) {
      for (const group of line.groups) addTo(this.#groups, group, line);
      const next = lines[index + 1];
      if (!next) continue;
      addTo(this.#neighbours, line.text, next.text);
      addTo(this.#neighbours, next.text, line.text);
    }
  }

  #add(entry: Entry | null): void {
    if (!entry || this.#places.has(entry.key)) return;
    // A line of a rare length has too few like it to hide among.
    const { groups, poem } = entry.answer;
    const others = this.#groups.get(groups.at(-1) ?? "") ?? [];
    if (others.length < PLENTY && others.filter((line) => line.poem !== poem).length < ENOUGH) return;
    this.#places.set(entry.key, this.#entries.length);
    this.#entries.push(entry);
  }
}
