// Which lines are asked, and what is shown to ask for them.
import { addTo, item, once } from "./common.ts";
import type { Line } from "./verse-lines.ts";

/** A line shorter than this is too common to place, so it is shown together with its neighbour. */
const SHORTEST_CUE = 4;
const MOST_LINES_SHOWN = 3;

export type Direction = "next" | "previous";

export interface Entry {
  key: string;
  cue: string;
  direction: Direction;
  /** The cue's lines, in order. */
  shown: Line[];
  /** The one of them that stands beside the answer. */
  beside: Line;
  answer: Line;
  /** No other line follows from the cue anywhere in the bank, so it can be asked without options. */
  isCertain(): boolean;
}

type Pairing = Omit<Entry, "isCertain">;

/** Asks for the line at `index` by up to `width` lines on one side of it. */
export function pair(lines: Line[], index: number, direction: Direction, width: number): Pairing | null {
  const [answer, next] = [lines[index], direction === "next"];
  const shown = next ? lines.slice(Math.max(0, index - width), index) : lines.slice(index + 1, index + 1 + width);
  const beside = shown.at(next ? -1 : 0);
  if (!answer || !beside) return null;
  const cue = shown.map(({ text, closing }, place) => (place < shown.length - 1 ? text + closing : text)).join("");
  return { key: `${direction} ${cue}`, cue, direction, shown, beside, answer };
}

const WIDTHS = Array.from({ length: MOST_LINES_SHOWN }, (_, place) => place + 1);

/** Refrains such as 知否，知否 would ask for what is shown. */
const hides = ({ cue, answer }: Pairing): boolean => !cue.includes(answer.text);

function certaintyIn(poems: Line[][], widths: number[]): (pairing: Pairing) => boolean {
  const answers = new Map<string, string[]>();
  for (const lines of poems) {
    for (const index of lines.keys()) {
      for (const width of widths) {
        for (const found of [pair(lines, index, "next", width), pair(lines, index, "previous", width)]) {
          if (found) addTo(answers, found.key, found.answer.text);
        }
      }
    }
  }
  return ({ key, answer }) => (answers.get(key) ?? []).every((text) => text === answer.text);
}

/** For an anthology: each line asks for the next, unless it closes a couplet, a sentence or the poem. */
export function eachLineAsks(poems: Line[][]): Entry[] {
  // Only typed questions need it, and it takes as long as all the rest.
  const certainty = once(() => certaintyIn(poems, [1, 2]));
  return poems.flatMap((lines) =>
    lines.flatMap(({ text, place }, index) => {
      const back = place === "closes" || index === lines.length - 1;
      const found = pair(
        lines,
        back ? index - 1 : index + 1,
        back ? "previous" : "next",
        text.length < SHORTEST_CUE ? 2 : 1,
      );
      return found && hides(found) ? [{ ...found, isCertain: () => certainty()(found) }] : [];
    }),
  );
}

/** For what is learnt by heart: each line is asked for, by as few lines of its own sentence as leave no doubt. */
export function eachLineIsAsked(poems: Line[][]): Entry[] {
  const isCertain = certaintyIn(poems, WIDTHS);
  return poems.flatMap((lines) =>
    lines.flatMap(({ place, sentence }, index) => {
      const opens = place === "opens" && (index === 0 || item(lines, index - 1).sentence !== sentence);
      const directions: Direction[] = opens ? ["previous", "next"] : ["next", "previous"];
      const fair = directions
        .flatMap((direction) => WIDTHS.flatMap((width) => pair(lines, index, direction, width) ?? []))
        .filter((each) => hides(each) && isCertain(each));
      const found = fair.find(({ cue }) => cue.length >= SHORTEST_CUE) ?? fair[0];
      return found ? [{ ...found, isCertain: () => true }] : [];
    }),
  );
}
