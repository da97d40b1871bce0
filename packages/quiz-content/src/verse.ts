import { linesOf, type VerseCommons } from "@taoyuan/quiz/formats";
import type { VerseData } from "@taoyuan/quiz/questions";
import { traditionalForms } from "./characters.ts";
import { songPoems, tangPoems } from "./poems.ts";
import { rhymesOf } from "./rhymes.ts";

export function verseData(name: "tang" | "song"): VerseData {
  const poems = name === "tang" ? tangPoems() : songPoems();
  return { kind: "verse", poems, rhymes: rhymesOf(poems) };
}

export function verseCommons(): VerseCommons {
  const poems = [...tangPoems(), ...songPoems()];
  return {
    traditional: traditionalForms(),
    loans: poems
      .slice(0, 50)
      .flatMap(linesOf)
      .map(({ text }) => text),
    poets: [...new Set(poems.map(({ author }) => author))],
    titles: [...new Set(poems.map(({ title }) => title))],
  };
}
