import { linesOf, shapeOf, type VerseCommons } from "@taoyuan/quiz/formats";
import type { Poem, VerseData } from "@taoyuan/quiz/questions";
import { traditionalForms } from "./characters.ts";
import { songPoems, tangPoems } from "./poems.ts";
import { rhymesOf } from "./rhymes.ts";
import { schoolPoems } from "./school.ts";

/** A school bank with fewer lines than this of some length is lent so many more. */
const SPARE_LINES = 60;

const anthologies = { tang: tangPoems(), song: songPoems() };
const textsOf = (poems: Poem[]): string[] => poems.flatMap(linesOf).map(({ text }) => text);

export function anthologyData(name: keyof typeof anthologies): VerseData {
  const poems = anthologies[name];
  return { kind: "verse", poems, rhymes: rhymesOf(poems) };
}

/** Each as a poem of its own, and none from a poem that the bank has, in whatever reading. */
function spareLines(poems: Poem[]): Poem[] {
  const own = textsOf(poems);
  const known = new Set(own);
  const others = [...anthologies.song, ...anthologies.tang].filter(
    (poem) => !textsOf([poem]).some((text) => known.has(text)),
  );
  const lines = others.flatMap(linesOf);
  return [...new Set(own.map(shapeOf))]
    .filter((shape) => own.filter((text) => shapeOf(text) === shape).length < SPARE_LINES)
    .flatMap((shape) => {
      const alike = lines.filter(({ text }) => shapeOf(text) === shape);
      const step = Math.ceil(alike.length / SPARE_LINES);
      return alike.filter((_, place) => place % step === 0);
    })
    .map(({ text }) => ({ id: "", title: "", author: "", kind: "词", sentences: [`${text}。`] }));
}

export function schoolData(file: string): VerseData {
  const poems = schoolPoems(file, anthologies);
  const spare = spareLines(poems);
  return { kind: "verse", poems, rhymes: rhymesOf([...poems, ...spare]), byHeart: { spare } };
}

export function verseCommons(school: VerseData[]): VerseCommons {
  const taught = school.flatMap(({ poems }) => poems);
  const all = [...taught, ...anthologies.tang, ...anthologies.song];
  return {
    traditional: traditionalForms(),
    loans: [...new Set(textsOf(taught))],
    poets: [...new Set(all.map(({ author }) => author))],
    titles: [...new Set(all.flatMap(({ title }) => [title, title.replace(/[·（].*/, "")]))],
  };
}
