import { type Role, roleOf } from "./headers.ts";
import { isChinese, isCounter, isEnglish, ONLY_PARTS_OF_SPEECH, SECTION, withoutRemarks } from "./patterns.ts";
import { isPhonetic } from "./phonetics.ts";
import { filled, type Row, share } from "./rows.ts";

/** The columns of one entry. A sheet made for printing has several side by side. */
export type Block = {
  word: number;
  phonetics: number[];
  part?: number;
  meanings: number[];
  unit?: number;
  examples?: number[];
};

type Kind = "english" | "chinese" | "phonetic" | "part" | "sentence" | "label" | "number" | "other" | "empty";

const SAMPLE_ROWS = 500;
export const MAX_COLUMNS = 100;
/** Only these have numbers for meanings. Beside other words, numbers count rows, days or uses. */
const NUMBER_WORD =
  /^(?:zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand|\w+(?:teen|[nrfx]ty|ghty))\b/i;
const KIND_OF_ROLE: Record<Role, Kind> = {
  word: "english",
  phonetic: "phonetic",
  part: "part",
  meaning: "chinese",
  aside: "label",
};

function sampleOf(rows: Row[], column: number): string[] {
  return filled(rows.slice(0, SAMPLE_ROWS).map(({ cells }) => cells[column]?.trim() ?? ""));
}

export function isMostly(rows: Row[], column: number, test: (cell: string) => boolean): boolean {
  return share(sampleOf(rows, column), test) > 0.5;
}

function kindOf(cells: string[]): Kind {
  const mostly = (test: (cell: string) => boolean): boolean => share(cells, test) > 0.5;
  if (!cells.length) return "empty";
  if (mostly(isCounter)) return "number";
  if (mostly((cell) => ONLY_PARTS_OF_SPEECH.test(cell))) return "part";
  if (share(cells, isPhonetic) >= 0.3 && !mostly((cell) => /^[a-z][\w' -]*[[/]/i.test(cell))) return "phonetic";
  if (mostly((cell) => SECTION.test(cell))) return "label";
  if (mostly((cell) => isChinese(withoutRemarks(cell) || cell))) return "chinese";
  if (mostly((cell) => cell.split(" ").length > 3)) return "sentence";
  return mostly((cell) => isEnglish(withoutRemarks(cell))) ? "english" : "other";
}

function where<Item>(items: Item[], wanted: Item, from = 0, to = items.length): number[] {
  return items.flatMap((item, index) => (item === wanted && index >= from && index < to ? [index] : []));
}

export function blocksByHeader(header: string[], rows: Row[]): Block[] {
  const roles = header.slice(0, MAX_COLUMNS).map(roleOf);
  const names = header.slice(0, MAX_COLUMNS).map((name) => name.replace(/[\s\d]/g, ""));
  const first = roles.findIndex((role) => role === "word" || role === "meaning");
  const repeats = where(names, names[first] ?? "");
  const starts = where(roles, "word").length >= repeats.length ? [0, ...repeats.slice(1)] : [0];
  return starts.flatMap((start, index) => {
    const all = (role: Role): number[] => where(roles, role, start, starts[index + 1]);
    const word = all("word").find((column) => isMostly(rows, column, isEnglish)) ?? all("word")[0];
    const chinese = all("meaning").filter((column) => isMostly(rows, column, isChinese));
    const meanings = chinese.length ? chinese : all("meaning").slice(0, 1);
    return word === undefined ? [] : [{ word, phonetics: all("phonetic"), part: all("part")[0], meanings }];
  });
}

/** Whether a column has examples of the words, which are no meanings. */
function quotesWords(rows: Row[], word: number, column: number): boolean {
  const quotes = ({ cells }: Row): boolean =>
    cells[column]?.toLowerCase().includes(` ${cells[word]?.trim().toLowerCase()}`) ?? false;
  return share(rows, quotes) > 0.6;
}

/** Whether its cells are sentences with the words in them, give or take an ending. */
export function holdsExamples(rows: Row[], word: number, column: number): boolean {
  const isExample = ({ cells }: Row): boolean => {
    const [text = "", own = ""] = [cells[column], cells[word]].map((cell) => cell?.trim().toLowerCase());
    return text.split(" ").length > own.split(" ").length + 1 && text.includes(own.slice(0, 4));
  };
  return (
    share(
      rows.filter(({ cells }) => cells[column]?.trim()),
      isExample,
    ) > 0.5
  );
}

function blockOf(rows: Row[], kinds: Kind[], from: number, to: number, named?: number): Block | null {
  const all = (...wanted: Kind[]): number[] => wanted.flatMap((kind) => where(kinds, kind, from, to));
  const word = named ?? all("english", "sentence", "other")[0];
  if (word === undefined) {
    // With the words' column gone, the phonetics must not pass for words.
    const sounds = all("phonetic").filter((column) => isMostly(rows, column, (cell) => !cell.includes(" ")));
    return sounds.length ? { word: -1, phonetics: sounds, meanings: all("chinese") } : null;
  }
  const areNumbers = isMostly(rows, word, (cell) => NUMBER_WORD.test(cell));
  const numbers = areNumbers ? all("number").filter((column) => column > word) : [];
  const texts = all("sentence", "english", "other").filter((each) => each !== word && !quotesWords(rows, word, each));
  const chinese = all("chinese");
  const meaning = chinese.find((column) => column > word) ?? chinese.at(-1) ?? texts[0] ?? numbers[0];
  if (meaning === undefined) return kinds[word] === "english" ? { word, phonetics: [], meanings: [] } : null;
  // Phonetics in plain letters show only by their place, between the word and its meaning.
  const others = all("english").filter((column) => column > word && column < meaning);
  const between = others.length === 1 && others[0] === word + 1 ? others : [];
  return { word, phonetics: [...all("phonetic"), ...between], part: all("part")[0], meanings: [meaning] };
}

/** Finds the columns by what they hold, where a header names none or only some of their `roles`. */
export function blocksByContent(rows: Row[], roles: (Role | null)[] = []): Block[] {
  const sample = rows.filter(({ cells }) => filled(cells).length > 1).slice(0, SAMPLE_ROWS);
  const width = Math.min(MAX_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)));
  const kinds = Array.from({ length: width }, (_, column): Kind => {
    const cells = sampleOf(sample, column);
    const kind = kindOf(cells);
    const role = roles[column];
    if (role && kind !== "number") return KIND_OF_ROLE[role];
    // A book's name or a tag repeats, and notes are few.
    const isLabel = new Set(cells).size <= 0.3 * new Set(sample.map((row) => row.cells.join())).size;
    return isLabel && (kind === "english" || kind === "chinese") ? "label" : kind;
  });
  // Short examples with their translations would pass for a second column of entries.
  const starts = where(kinds, "english").filter((start, _, [first = start]) => !holdsExamples(sample, first, start));
  const sideBySide = starts.map((start, index) => blockOf(sample, kinds, start, starts[index + 1] ?? width));
  const pairs = sideBySide.flatMap((block) => (block && kinds[block.meanings[0] ?? -1] === "chinese" ? [block] : []));
  if (pairs.length > 1 && pairs.length === starts.length) return pairs;
  const named = where(roles, "word").find((column) => kinds[column] === "english");
  const block = blockOf(sample, kinds, 0, width, named);
  return block ? [block] : [];
}
