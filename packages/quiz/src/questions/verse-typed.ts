// 默写: a line of verse that is typed.
import type { Slips } from "@taoyuan/protocol/quiz";
import { diffArrays } from "diff";
import { item } from "./common.ts";
import type { Poem } from "./types.ts";

/** Simplified texts have a few characters that are also traditional forms, as 乾 in 乾坤 is. */
const TRADITIONAL_SHARE = 0.1;

/** Each character that counts, with its place among the text's code points. */
function lettersOf(text: string): { letter: string; place: number }[] {
  return [...text].flatMap((character, place) =>
    (
      character
        .normalize("NFKC")
        .toLowerCase()
        .match(/[\p{L}\p{N}]/gu) ?? []
    ).map((letter) => ({ letter, place })),
  );
}

/** A box for each character. */
export function boxesFor(line: string): string {
  return line.replace(/[\p{L}\p{N}]/gu, "□");
}

/** The ways to write a character. */
export class CharacterForms {
  readonly #traditional: Record<string, string>;
  readonly #simplified: Map<string, string>;

  /** `traditional` has the other forms of each simplified character. */
  constructor(traditional: Record<string, string>) {
    this.#traditional = traditional;
    this.#simplified = new Map(
      Object.entries(traditional).flatMap(([simple, forms]) => [...forms].map((form) => [form, simple])),
    );
  }

  /** For each character of a line of the poem, all that count as it. */
  of(line: string, { sentences }: Poem): string[] {
    const all = [...sentences.join("")];
    const isTraditional = all.filter((letter) => this.#simplified.has(letter)).length > all.length * TRADITIONAL_SHARE;
    return lettersOf(line).map(({ letter }) => {
      const simple = (isTraditional && this.#simplified.get(letter)) || letter;
      return simple + (this.#traditional[simple] ?? "");
    });
  }
}

/** `forms` are those of the `line`'s characters. Nothing is marked in an answer that is right, or empty. */
export function markLine(line: string, forms: string[], given: string): { correct: boolean; slips?: Slips } {
  const [wanted, typed] = [lettersOf(line), lettersOf(given)];
  if (!typed.length) return { correct: false };
  const letters = typed.map(({ letter }) => letter);
  const slips: Slips = { given: [], answer: [] };
  let [inLine, inGiven] = [0, 0];
  const comparator = (form: string, letter: string): boolean => form.includes(letter);
  for (const { added, removed, count } of diffArrays(forms, letters, { comparator })) {
    for (let step = 0; step < count; step++) {
      if (added) slips.given.push(item(typed, inGiven).place);
      if (removed) slips.answer.push(item(wanted, inLine).place);
      if (!added) inLine++;
      if (!removed) inGiven++;
    }
  }
  return slips.given.length || slips.answer.length ? { correct: false, slips } : { correct: true };
}
