import { sentencesOf } from "@taoyuan/quiz/formats";
import type { Poem } from "@taoyuan/quiz/questions";
import { readPoetry, readTable } from "./files.ts";
import { idOf, verseOf } from "./poems.ts";

type Anthologies = Record<string, Poem[]>;

/** Every text in a file of `chinese-poetry`, whose collections each nest theirs in another way. */
function textsIn(value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [];
  const { paragraphs, content } = value as Record<string, unknown>;
  const rows = paragraphs ?? content;
  const isText = Array.isArray(rows) && rows.every((row) => typeof row === "string");
  return isText ? [rows.join("")] : Object.values(value).flatMap(textsIn);
}

function sourceText(source: string, opening: string, anthologies: Anthologies): string {
  const poems = anthologies[source];
  const texts = poems ? poems.map(({ sentences }) => sentences.join("")) : textsIn(readPoetry(source));
  const found = texts.find((text) => text.startsWith(opening));
  if (!found) throw new Error(`${source} has no piece that opens with ${opening}`);
  return poems ? found : verseOf([found]);
}

/** A change or an ending that no longer fits stops the build, so that none goes stale. */
function asTaught(source: string, changes: string[], ending: string | undefined): string {
  let text = source;
  const placeOf = (part: string): number => {
    if (!text.includes(part)) throw new Error(`${part} is not in ${text}`);
    return text.indexOf(part);
  };
  for (const [old = "", taught = ""] of changes.map((change) => change.split(">"))) {
    const place = placeOf(old);
    text = text.slice(0, place) + taught + text.slice(place + old.length);
  }
  return ending ? text.slice(0, placeOf(ending) + ending.length) : text;
}

/** The pieces that a table lists. Those that the anthologies have are taken from there, so that both read alike. */
export function schoolPoems(file: string, anthologies: Anthologies): Poem[] {
  return readTable(file).map(([title = "", author = "", , source = "", words = "", changes]) => {
    const [opening = "", ending] = words.split("…");
    const found = source === "-" ? words : sourceText(source, opening, anthologies);
    const text = asTaught(found, changes?.split(" ") ?? [], ending);
    const isEven = new Set(text.match(/[^，。？！；：]+/gu)?.map(({ length }) => length)).size === 1;
    return { id: idOf(title, author), title, author, kind: isEven ? "诗" : "词", sentences: sentencesOf(text) };
  });
}
