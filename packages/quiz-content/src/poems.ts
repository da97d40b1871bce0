import { createHash } from "node:crypto";
import type { Poem } from "@taoyuan/quiz/questions";
import { Converter } from "opencc-js/t2cn";
import { readPoetry, readTable } from "./files.ts";

interface TangSource {
  content: {
    type: string;
    content: { chapter: string; subchapter: string | null; author: string; paragraphs: string[] }[];
  }[];
}

interface CiSource {
  author: string;
  rhythmic: string;
  paragraphs: string[];
}

/** A poem before it is cut into sentences. */
interface Draft {
  id: string;
  title: string;
  author: string;
  kind: string;
  text: string;
}

const simplify = Converter({ from: "t", to: "cn" });
const WIDE: Record<string, string> = { ",": "，", "?": "？", "!": "！", ":": "：" };
const REGULAR = /绝句|律诗/;

/** Homework stores a poem's id, so it is made of what no correction touches. */
export const idOf = (...source: string[]): string =>
  createHash("sha256").update(source.join("|")).digest("hex").slice(0, 10);

/** Editors' notes can span paragraphs, so these are joined first. */
export function verseOf(paragraphs: string[]): string {
  const bare = paragraphs.join("").replace(/[(（][^()（）]*[)）]|[\s“”《》]/g, "");
  return simplify(bare).replace(/[,?!:]/g, (mark) => WIDE[mark] ?? mark);
}

/** Applies a collection's corrections. One that no longer fits stops the build, so that none goes stale. */
function corrected(drafts: Draft[], file: string): Draft[] {
  let lines = drafts.map(({ id, kind, title, author, text }) => `${kind}|${title}|${author}|${text}|${id}`);
  for (const [wrong = "", right = ""] of readTable(file)) {
    if (!lines.some((line) => line.includes(wrong))) throw new Error(`${file} corrects ${wrong}, which is in no poem`);
    lines =
      right === "-"
        ? lines.filter((line) => !line.includes(wrong))
        : lines.map((line) => line.replaceAll(wrong, right));
  }
  return lines.map((line) => {
    const [kind = "", title = "", author = "", text = "", id = ""] = line.split("|");
    return { id, kind, title, author, text };
  });
}

/** A regular poem is all couplets. In the others a question may open a couplet, and a sentence may have three lines. */
function couplets({ kind, text }: Draft): string[] {
  if (REGULAR.test(kind)) return text.match(/(?:[^，。？！；：]+.){2}/gu) ?? [];
  return text.match(/[^，。？！；：]+(?:。|.(?:[^，。？！；：]+[，：])*(?:[^，。？！；：]+.)?)/gu) ?? [];
}

export function tangPoems(): Poem[] {
  const drafts = readPoetry<TangSource>("mengxue/tangshisanbaishou.json").content.flatMap(({ type, content }) =>
    content.map(({ chapter, subchapter, author, paragraphs }) => ({
      id: idOf(author, chapter, ...paragraphs),
      // `chapter` is cut short where it is long, and then the whole title is the `subchapter`.
      title: simplify(chapter.length > 7 && subchapter && !/[/·]/.test(subchapter + chapter) ? subchapter : chapter),
      author: simplify(author),
      kind: simplify(type),
      text: verseOf(paragraphs),
    })),
  );
  return corrected(drafts, "tang-corrections.tsv").map((draft) => {
    const { id, title, author, kind } = draft;
    return { id, title, author, kind, sentences: couplets(draft) };
  });
}

function ciDraft({ rhythmic, author, paragraphs }: CiSource): Draft {
  return {
    id: idOf(author, rhythmic, ...paragraphs),
    title: simplify(rhythmic.split("・").at(-1) ?? ""),
    author: simplify(author),
    kind: "词",
    text: verseOf(paragraphs),
  };
}

function favourites(): CiSource[] {
  const files = new Map<string, CiSource[]>();
  return readTable("song-additions.tsv").map(([file = "", author, opening = ""]) => {
    const pieces = files.get(file) ?? readPoetry<CiSource[]>(`songci/${file}`);
    files.set(file, pieces);
    const found = pieces.find((piece) => piece.author === author && piece.paragraphs.join("").startsWith(opening));
    if (!found) throw new Error(`${file} has no piece by ${author} that opens with ${opening}`);
    return found;
  });
}

export function songPoems(): Poem[] {
  const drafts = [...readPoetry<CiSource[]>("songci/宋词三百首.json"), ...favourites()].map(ciDraft);
  return corrected(drafts, "song-corrections.tsv").map(({ id, title, author, kind, text }) => ({
    id,
    // A tune has many pieces, which are told apart by their first lines.
    title: `${title}·${text.split(/[，。？！]/)[0]?.replaceAll("、", "")}`,
    author,
    kind,
    sentences: text.match(/[^。？！]+./gu) ?? [],
  }));
}
