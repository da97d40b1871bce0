import type { Random } from "@taoyuan/game";
import { isVerse, type Piece, VERSE_FORMS } from "@taoyuan/protocol/quiz";
import { item, shuffleOptions } from "./common.ts";
import type { Bank, Form, Poem, Question, Reveal } from "./types.ts";
import type { Direction, Entry } from "./verse-entries.ts";
import { lengthOf, linesOf } from "./verse-lines.ts";
import type { WrongLines } from "./verse-options.ts";
import { boxesFor, type CharacterForms } from "./verse-typed.ts";

/** In characters. Every poem of the built-in banks is shown whole. */
const LONGEST_SHOWN = 1100;
const SENTENCES_AROUND = 3;
/** Of their characters, what two lines must have in common to be taken for two readings. */
const SAME_LINES = 0.7;

/** A line and its neighbour, as a book of mistakes has them. */
export type Lines = { direction: Direction; cue: string; answer: string };

export interface VerseParts {
  entries: Entry[];
  wrongLines: WrongLines;
  characterForms(): CharacterForms;
}

function likeness(one: string, other: string): number {
  const unmatched = [...other];
  for (const character of one) if (unmatched.includes(character)) unmatched.splice(unmatched.indexOf(character), 1);
  return (lengthOf(other) - unmatched.length) / Math.max(lengthOf(one), lengthOf(other));
}

/** After a typed line the rest of its poem stays hidden, since the next questions may ask for it. */
function revealOf({ answer, shown }: Entry, form: Form): Reveal {
  const { title, author, sentences } = answer.poem;
  const used = [answer, ...shown].map(({ sentence }) => sentence);
  const whole = sentences.join("").length <= LONGEST_SHOWN ? sentences.length : SENTENCES_AROUND;
  const around = form === "typed_verse" ? 0 : whole;
  const first = Math.max(0, Math.min(...used) - around);
  const part = sentences.slice(first, Math.max(...used) + around + 1);
  return { kind: "poem", title, author, sentences: part, at: answer.sentence - first };
}

/** A title may be a line of its poem, or hold some of one. Then only the part before it is shown. */
function sourceOf({ answer: { text, poem } }: Entry): string {
  const letters = text.replaceAll("、", "");
  const tells = (part: string): boolean => part.includes(letters) || (part.length > 2 && letters.includes(part));
  const parts = poem.title.split("·");
  const safe = parts.slice(0, parts.some(tells) ? parts.findIndex(tells) : parts.length).join("·");
  return poem.author + (safe && `《${safe}》`);
}

/** Poems, in which a line is asked by its neighbour. */
export class VerseBank implements Bank {
  readonly size: number;
  readonly #parts: VerseParts;
  readonly #entries: Entry[] = [];
  readonly #places = new Map<string, number>();
  readonly #asked = new Map<Form, number[]>();

  constructor(parts: VerseParts) {
    this.#parts = parts;
    for (const entry of parts.entries) {
      if (!this.#places.has(entry.key)) this.#places.set(entry.key, this.#entries.push(entry) - 1);
    }
    this.size = this.#entries.length;
  }

  get forms(): readonly Form[] {
    return VERSE_FORMS.filter((form) => this.entries(form).length);
  }

  entries(form: Form): readonly number[] {
    const asked = this.#asked.get(form) ?? [...this.#entries.keys()].filter((entry) => this.#asks(entry, form));
    this.#asked.set(form, asked);
    return asked;
  }

  key(entry: number): string {
    return item(this.#entries, entry).key;
  }

  find(key: string, form: Form): number | null {
    const entry = this.#places.get(key);
    return entry !== undefined && this.#asks(entry, form) ? entry : null;
  }

  pieceOf(entry: number): string {
    return item(this.#entries, entry).answer.poem.id;
  }

  /** The poems that have something to ask, in order. */
  pieces(): Piece[] {
    const pieces = new Map<Poem, Piece>();
    for (const [entry, { answer }] of this.#entries.entries()) {
      const { id, title, author } = answer.poem;
      const piece = pieces.get(answer.poem) ?? {
        id,
        title,
        author,
        opening: item(linesOf(answer.poem), 0).text,
        from: entry + 1,
        to: 0,
        counts: {},
      };
      piece.to = entry + 1;
      for (const form of this.forms) piece.counts[form] = (piece.counts[form] ?? 0) + Number(this.#asks(entry, form));
      pieces.set(answer.poem, piece);
    }
    return [...pieces.values()];
  }

  lines(entry: number): Lines & { poem: Poem } {
    const { direction, cue, answer } = item(this.#entries, entry);
    return { direction, cue, answer: answer.text, poem: answer.poem };
  }

  /** The entry that has these lines today, though they were corrected since. */
  follow({ direction, cue, answer }: Lines, form: Form): number | null {
    let best = { entry: this.find(`${direction} ${cue}`, form), likeness: SAME_LINES };
    if (best.entry !== null) return best.entry;
    for (const entry of this.entries(form)) {
      const now = item(this.#entries, entry);
      const found = now.direction === direction ? likeness(cue + answer, now.cue + now.answer.text) : 0;
      if (found > best.likeness) best = { entry, likeness: found };
    }
    return best.entry;
  }

  question(index: number, form: Form, random: Random): Question {
    if (!isVerse(form)) throw new RangeError(`poems have no ${form} questions`);
    const entry = item(this.#entries, index);
    const { key, direction, answer } = entry;
    const cue = { text: entry.cue, direction, phonetic: null, speak: null };
    const reveal = revealOf(entry, form);
    if (form === "verse") {
      const options = shuffleOptions(answer.text, this.#parts.wrongLines.choose(entry, random), random);
      return { kind: "choice", key, form, cue, ...options, reveal };
    }
    const characters = this.#parts.characterForms().of(answer.text, answer.poem);
    const typed = { hint: boxesFor(answer.text), accepted: [answer.text], characters };
    return { kind: "typed", key, form, cue: { ...cue, source: sourceOf(entry) }, ...typed, reveal };
  }

  #asks(index: number, form: Form): boolean {
    const { answer, isCertain } = item(this.#entries, index);
    return form === "verse" ? this.#parts.wrongLines.canHide(answer) : form === "typed_verse" && isCertain();
  }
}
