import type { Poem } from "./types.ts";

const LINE = /([^，。？！；：]+)(.)/gu;

export interface Line {
  /** Without its closing punctuation. */
  text: string;
  closing: string;
  poem: Poem;
  sentence: number;
  place: "opens" | "closes" | "alone";
}

export const lengthOf = (text: string): number => [...text].length;

/** A question mark or a semicolon after a sentence's first line is taken to be the middle of a couplet. */
export function sentencesOf(text: string): string[] {
  return text.match(/[^，。？！；：]+(?:[。！]|.(?:[^，。？！；：]+[，：])*(?:[^，。？！；：]+.)?)/gu) ?? [];
}

export function linesOf(poem: Poem): Line[] {
  return poem.sentences.flatMap((whole, sentence) => {
    const clauses = [...whole.matchAll(LINE)];
    return clauses.map(([, text = "", closing = ""], index): Line => {
      const place = index < clauses.length - 1 ? "opens" : index ? "closes" : "alone";
      return { text, closing, poem, sentence, place };
    });
  });
}

/** Its length and its pauses. */
export function shapeOf(text: string): string {
  const characters = [...text];
  return `${characters.length} ${characters.indexOf("、")} ${characters.lastIndexOf("、")}`;
}

/** Whether they could be two readings of one line. */
export function isAlike(one: string, other: string): boolean {
  let same = 0;
  for (let place = 0; place < one.length; place++) if (one[place] === other[place] && one[place] !== "、") same++;
  return same * 2 > one.length;
}
