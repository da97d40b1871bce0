// Where a piece begins among pasted rows, and what its title and its author are.
import { passageLimits } from "@taoyuan/protocol/passages";
import { lengthOf } from "../questions/verse-lines.ts";
import { MARK } from "./rows.ts";

/** `loans` are well-known lines. */
export type Known = Record<"poets" | "titles" | "loans", readonly string[]>;

/** `rest` is what follows the heading in its own row. */
export type Heading = { title: string; author: string; rows: number; rest: string };

const AGES =
  "先秦|春秋|战国|[东西两]?[汉漢晋晉]|三国|魏晋|南北朝|[南北]朝|五代|南?唐|[南北]?宋|[秦魏隋金元明清]|[近现現当][现]?代";
const DYNASTY = `(?:${AGES})[代朝]?`;
const BRACKETED = `[[(〔【] ?${DYNASTY} ?[\\])〕】]`;
const NAME = "(\\p{Script=Han}{2,5})";
/** Ways to name an author that can't be a line of verse. */
const BYLINES = [
  `(?:作者|[诗詩词詞]人)[： ]+(?:${BRACKETED} ?|${DYNASTY}[·： ]+)?${NAME}(?: ?${BRACKETED})?`,
  `(?:[—-]+ ?)?(?:${BRACKETED}[· ]*|${DYNASTY} ?[·： ] ?)${NAME}`,
  `${NAME} ?(?:${BRACKETED}|[· ]${DYNASTY})`,
  `[—-]+ ?${NAME}`,
].map((pattern) => new RegExp(`^${pattern}$`, "u"));
const AROUND_NAME = new RegExp(`^${DYNASTY}|[ 《》]`, "gu");
const BARE_NAME = /^\p{Script=Han}{2,4}$/u;
const STOP = /[。？！]$/;
const METRES = [4, 5, 7];

export function authorIn(row: string, { poets }: Known): string | null {
  const named = BYLINES.map((byline) => byline.exec(row)?.[1]).find(Boolean);
  const bare = row.replace(AROUND_NAME, "");
  return named ?? [row, bare].find((name) => poets.includes(name)) ?? null;
}

function titleIn(row: string): string | null {
  const title = row
    .replace(/^(?:[题題]目|[标標][题題])[： ]+/, "")
    .replace(/[《》【】]/g, "")
    .trim()
    .replace(/ ?· ?| /g, "·");
  return title && !MARK.test(title) && lengthOf(title) <= passageLimits.title ? title : null;
}

/** As in `静夜思 李白 床前明月光…`, `《静夜思》李白` or `静夜思（唐）李白`. */
function inOneRow(row: string, known: Known): Heading | null {
  const start = row.slice(0, 2 * passageLimits.title);
  const cuts = [...start.matchAll(/(?<=[ 》])|(?<![—-])(?=[[(〔【—-])/g)].map(({ index }) => index);
  const ends = [...[...start.matchAll(/ /g)].map(({ index }) => index), row.length].reverse();
  for (const cut of cuts) {
    const title = titleIn(row.slice(0, cut));
    for (const end of title ? ends.filter((each) => each > cut) : []) {
      const author = authorIn(row.slice(cut, end).trim(), known);
      if (title && author) return { title, author, rows: 1, rest: row.slice(end).trim() };
    }
  }
  const [, marked, after = ""] = /^(《[^》]+》(?:\([^)]+\))?)(?:[ ：]+(.*)|(\p{Script=Han}{2,4}))?$/u.exec(row) ?? [];
  const title = marked && titleIn(marked);
  const tail = after || row.slice(marked?.length).replace(/^[ ：]+/, "");
  if (!title) return null;
  return BARE_NAME.test(tail) ? { title, author: tail, rows: 1, rest: "" } : { title, author: "", rows: 1, rest: tail };
}

/** Whether these are whole couplets of one length. */
function isRegular(rows: string[]): boolean {
  const lengths = rows.flatMap((row) => row.split(" ")).map(lengthOf);
  const total = lengths.reduce((sum, length) => sum + length, 0);
  return METRES.some(
    (metre) =>
      total >= 4 * metre &&
      total % (2 * metre) === 0 &&
      lengths.every((length) => length === lengths[0] && (metre === 4 ? length === metre : length % metre === 0)),
  );
}

/** The rows from `first` to the next gap. */
function stanzaAt(rows: string[], first: number): string[] {
  const start = rows[first] === "" ? first + 1 : first;
  const gap = rows.indexOf("", start);
  return rows.slice(start, gap < 0 ? undefined : gap);
}

export class Headings {
  readonly #rows: string[];
  readonly #known: Known;
  /** Then a row without punctuation stands out. */
  readonly #isPunctuated: boolean;

  constructor(rows: string[], known: Known) {
    this.#rows = rows;
    this.#known = known;
    this.#isPunctuated = rows.filter((row) => MARK.test(row)).join("").length > 0.55 * rows.join("").length;
  }

  at(index: number): Heading | null {
    const row = this.#rows[index] ?? "";
    const own = inOneRow(row, this.#known);
    if (own?.author || own?.rest) return own;
    const title = own?.title ?? titleIn(row);
    if (!title) return null;

    const below = this.#rows[index + 1] === "" ? index + 2 : index + 1;
    const second = this.#rows[below] ?? "";
    const heading = (author: string): Heading => ({ title, author, rows: author ? below + 1 - index : 1, rest: "" });
    const named = authorIn(second, this.#known);
    // A name with no text after it signs the poem above.
    if (named && (own || (this.#rows[below + 1] !== undefined && !/^[—-]/.test(second)))) return heading(named);
    if (!own && (!this.#mayOpen(index) || this.#isVerse(index))) return null;
    if (below === index + 1 && BARE_NAME.test(second) && this.#standsApart(below)) return heading(second);
    return own || this.#standsApart(index) || (index === 0 && this.#looksLikeTitle(title)) ? heading("") : null;
  }

  #mayOpen(index: number): boolean {
    const above = this.#rows[index - 1];
    return !above || (this.#isPunctuated && STOP.test(above));
  }

  /** A poem may be named by its first line, and then has that twice. */
  #isVerse(index: number): boolean {
    const row = this.#rows[index] ?? "";
    const isKnownLine = this.#known.loans.includes(row) && !stanzaAt(this.#rows, index + 1)[0]?.startsWith(row);
    return isKnownLine || (!this.#isPunctuated && isRegular(stanzaAt(this.#rows, index)));
  }

  /** Whether the row is not of a kind with the stanza below it. */
  #standsApart(index: number): boolean {
    const stanza = stanzaAt(this.#rows, index + 1);
    const [first = "", second = first] = stanza;
    if (this.#isPunctuated) return STOP.test(first) || (MARK.test(first) && MARK.test(second));
    return isRegular(stanza) && !isRegular([this.#rows[index] ?? "", ...stanza]);
  }

  #looksLikeTitle(title: string): boolean {
    const standsAlone = this.#rows[1] === "" && !this.#rows[0]?.includes(" ");
    return standsAlone || this.#known.titles.includes(title);
  }
}
