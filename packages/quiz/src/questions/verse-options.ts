// The wrong options of a question on verse.
import type { Random } from "@taoyuan/game";
import { addTo, draw, item, WRONG_OPTIONS } from "./common.ts";
import type { Entry } from "./verse-entries.ts";
import { isAlike, type Line, lengthOf, shapeOf } from "./verse-lines.ts";

const CANDIDATES = 12;
const ENOUGH = 8;
/** More lines than any one poem has. */
const PLENTY = 200;
const OPTIONS = WRONG_OPTIONS + 1;

export interface WrongLines {
  /** Whether the line has enough others to hide among. */
  canHide(answer: Line): boolean;
  choose(entry: Entry, random: Random): string[];
}

/** A collection's: lines of other poems that have the answer's shape. */
export class LinesAlike implements WrongLines {
  readonly #rhymes: Map<string, number>;
  readonly #groups = new Map<string, Line[]>();
  /** The lines that stand beside each line, anywhere in the collection. */
  readonly #neighbours = new Map<string, string[]>();

  constructor(poems: Line[][], rhymeGroups: string[]) {
    this.#rhymes = new Map(rhymeGroups.flatMap((group, rhyme) => [...group].map((character) => [character, rhyme])));
    for (const lines of poems) this.#index(lines);
  }

  canHide({ text, poem }: Line): boolean {
    const others = this.#groups.get(shapeOf(text)) ?? [];
    return others.length >= PLENTY || others.filter((line) => line.poem !== poem).length >= ENOUGH;
  }

  choose({ answer, beside }: Entry, random: Random): string[] {
    const barred = [beside.text, ...(this.#neighbours.get(beside.text) ?? [])];
    const groups = this.#groupsOf(answer);
    for (const group of groups) {
      const lines = this.#groups.get(group) ?? [];
      if (lines.length < ENOUGH) continue;
      // Two options from one poem could both be ruled out, so that is only allowed when nothing else is left.
      const isLast = group === groups.at(-1);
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

  /** Names of the groups that a line's wrong options come from, the likest first. */
  #groupsOf({ text, place, poem: { kind } }: Line): string[] {
    const shape = shapeOf(text);
    const rhyme = this.#rhymes.get([...text].at(-1) ?? "");
    const placed = `${shape} ${place !== "opens"}`;
    return [`${placed} ${kind} ${rhyme}`, `${placed} ${rhyme}`, `${placed} ${kind}`, placed, shape];
  }

  #index(lines: Line[]): void {
    for (const [index, line] of lines.entries()) {
      for (const group of this.#groupsOf(line)) addTo(this.#groups, group, line);
      const next = lines[index + 1];
      if (!next) continue;
      addTo(this.#neighbours, line.text, next.text);
      addTo(this.#neighbours, next.text, line.text);
    }
  }
}

/** Lines of that length, or of the nearest that has enough. */
export type Lender = (length: number) => string[];

export function lenderOf(loans: string[]): Lender {
  const byLength = new Map<number, string[]>();
  for (const text of loans) addTo(byLength, lengthOf(text), text);
  const lengths = [...byLength].filter(([, lines]) => lines.length >= CANDIDATES);
  return (length) =>
    item(
      lengths.toSorted(([one], [other]) => Math.abs(one - length) - Math.abs(other - length)),
      0,
    )[1];
}

/** A player's own text's: its other lines, as borrowed ones would stand out by their style. */
export class OwnLines implements WrongLines {
  readonly #texts: string[];
  readonly #lend: Lender;

  constructor(poems: Line[][], lend: Lender) {
    this.#texts = [...new Set(poems.flat().map(({ text }) => text))];
    this.#lend = lend;
  }

  canHide(): boolean {
    return true;
  }

  choose({ answer: { text: answer }, shown }: Entry, random: Random): string[] {
    const others = this.#texts.filter((text) => text !== answer && !shown.some((line) => line.text === text));
    if (others.length < WRONG_OPTIONS)
      return this.#withLoans(
        answer,
        shown.map(({ text }) => text),
        others,
        random,
      );
    // The lines are sorted by length and cut into fours, so any of the answer's four was as likely to be the answer.
    const kept = random.sample(others, others.length - ((others.length + 1) % OPTIONS));
    const row = random.shuffled([answer, ...kept]).sort((one, other) => lengthOf(one) - lengthOf(other));
    const start = row.indexOf(answer) - (row.indexOf(answer) % OPTIONS);
    return row.slice(start, start + OPTIONS).filter((text) => text !== answer);
  }

  #withLoans(answer: string, shown: string[], others: string[], random: Random): string[] {
    const wrong = [...others];
    while (wrong.length < WRONG_OPTIONS) {
      // Always the answer's length would point to it.
      const length = lengthOf(random.pick([answer, ...others]));
      const taken = [answer, ...shown, ...wrong];
      const free = draw(this.#lend(length), CANDIDATES, random).filter((text) => !taken.includes(text));
      wrong.push(free.find((text) => !taken.some((own) => isAlike(own, text))) ?? item(free, 0));
    }
    return wrong;
  }
}
