import type { Entry, RowReason } from "@taoyuan/protocol/wordlists";
import { type Collector, joinSenses } from "./collector.ts";
import { type Block, blocksByContent, isMostly } from "./columns.ts";
import { unitReader, unreadColumns, withExtras } from "./extras.ts";
import { findHeader } from "./find-header.ts";
import { readHeader } from "./headers.ts";
import { splitLine } from "./line.ts";
import { isChinese, isEnglish, isOnlyChinese, namesUnit, SECTION, STARTS_WITH_PART } from "./patterns.ts";
import { filled, type Row, share } from "./rows.ts";

interface Layout {
  header: string[] | null;
  blocks: Block[];
  delimiter: string | undefined;
  /** How many cells a row should have. */
  width: number;
  /** Whether most words are English, and most meanings Chinese. */
  english: boolean;
  chinese: boolean;
  /** The entry that each block had in the last row. */
  above: Map<Block, Entry>;
  unitIn(cells: string[], column: number): string;
}

const textOf = (cells: string[]): string => filled(cells).join(" ");

function usualWidth(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? 0;
}

/** A comma typed without quotes has split a meaning or an example. Where that ends the row, its pieces can be joined again. */
function rejoined(cells: string[], { blocks, width }: Layout, delimiter: string): string[] | null {
  const last = width - 1;
  const { meanings = [], examples = [] } = blocks.at(-1) ?? {};
  if (![...meanings, ...examples].includes(last)) return null;
  return [...cells.slice(0, last), filled(cells.slice(last)).join(delimiter)];
}

function entryIn(cells: string[], block: Block, { unitIn }: Layout): Entry {
  const at = (column: number | undefined): string => (column === undefined ? "" : (cells[column]?.trim() ?? ""));
  let word = at(block.word);
  let phonetic = block.phonetics.map(at).find(Boolean) ?? "";
  const senses = [...new Set(block.meanings.map(at))];
  // One column may repeat another, with its parts of speech.
  let meaning = joinSenses(senses.filter((sense) => !senses.some((other) => other.endsWith(`. ${sense}`))));
  // A row with no phonetic often has no cell for it either.
  if (!meaning && isChinese(phonetic) && !/[[/]/.test(phonetic)) [phonetic, meaning] = ["", phonetic];
  if (isOnlyChinese(word) && isEnglish(meaning)) [word, meaning] = [meaning, word];
  const part = at(block.part);
  if (meaning && !meaning.startsWith(part)) meaning = `${part} ${meaning}`;
  const unit = block.unit === undefined ? "" : unitIn(cells, block.unit);
  return { word, phonetic, meaning, unit, example: block.examples?.map(at).join(" ") };
}

/** A word's cell is often merged over, or left empty beside, the rows of its further parts of speech. */
function continued(entry: Entry, block: Block, { above }: Layout): Entry {
  const last = above.get(block);
  const goesOn = last && !entry.word && STARTS_WITH_PART.test(entry.meaning);
  const whole = goesOn ? { ...entry, word: last.word, phonetic: entry.phonetic || last.phonetic } : entry;
  above.set(block, whole);
  return whole;
}

function isHeading({ cells }: Row, { header, chinese }: Layout, atTop: boolean): boolean {
  const texts = filled(cells).map((cell) => cell.trim());
  const [first = ""] = texts;
  if (texts.length === 1) return SECTION.test(first) || (atTop && !header);
  if (header)
    return textOf(cells) === textOf(header) || (chinese && readHeader(cells) !== null && !texts.some(isChinese));
  // Column names that are not known here stand out by being all in one language.
  const namesColumns = chinese && (texts.every(isEnglish) || texts.every(isOnlyChinese));
  return atTop && (namesColumns || (SECTION.test(first) && /\D\d+$/.test(first) && texts.length === 2));
}

function readCells(row: Row, cells: string[], layout: Layout, list: Collector): void {
  const [only = "", second] = filled(cells);
  const typed = second === undefined ? splitLine(only) : null;
  if (typed?.word && isChinese(typed.meaning)) {
    list.add(row, typed);
    return;
  }
  const entries = layout.blocks
    .map((block) => continued(entryIn(cells, block, layout), block, layout))
    .filter(({ word, meaning }) => word || meaning);
  if (!entries.length) list.skip(row, "no_word", textOf(cells));
  for (const entry of entries) {
    if (layout.english && isOnlyChinese(entry.word)) list.skip(row, "no_word", textOf(cells));
    else list.add(row, entry);
  }
}

function readRow(row: Row, layout: Layout, list: Collector): void {
  const { delimiter = "\t", width } = layout;
  const overflows = delimiter !== "\t" && filled(row.cells.slice(width)).length > 0;
  const cells = overflows ? rejoined(row.cells, layout, delimiter) : row.cells;
  if (overflows && cells) list.warn(row, "joined", textOf(row.cells));
  if (cells) readCells(row, cells, layout, list);
  else list.skip(row, "extra_cells", textOf(row.cells));
}

/** A unit may have a row of its own in the units' column. */
function noteUnits({ cells }: Row, { blocks, unitIn }: Layout): void {
  for (const { unit } of blocks) if (unit !== undefined && namesUnit(cells[unit] ?? "")) unitIn(cells, unit);
}

function nameUnread(rows: Row[], { header, blocks, delimiter = "\t", width }: Layout, list: Collector): void {
  // What overflows a row was joined to it, or is reported with it.
  for (const column of unreadColumns(blocks, rows).filter((each) => delimiter === "\t" || each < width)) {
    const first = rows.find(({ cells }) => cells[column]?.trim());
    list.leaveOut(header?.[column] ?? "", first?.cells[column] ?? "", first?.sheet);
  }
}

export function hasColumns(rows: Row[]): boolean {
  return share(rows, ({ cells }) => filled(cells).length > 1) >= 0.2;
}

/** "apple, pear, plum": words in a row or a grid, none of which is another's meaning. */
function areOnlyWords(rows: Row[]): boolean {
  const hasThree = rows.some(({ cells }) => filled(cells).length >= 3);
  return hasThree && rows.every(({ cells }) => filled(cells).every((cell) => /^[a-z'-]+$/i.test(cell.trim())));
}

/** A row of words over a row of their meanings, and so on down, as on a sheet for dictation. */
function readAcross(rows: Row[], list: Collector): boolean {
  const fits = ({ cells }: Row, index: number): boolean =>
    filled(cells).length > 1 && filled(cells).every(index % 2 ? isChinese : isEnglish);
  if (rows.length % 2 || filled(rows[0]?.cells ?? []).length < 3 || !rows.every(fits)) return false;
  for (const [index, row] of rows.entries()) {
    const meanings = index % 2 ? null : rows[index + 1]?.cells;
    for (const [column, word] of meanings ? row.cells.entries() : []) {
      const meaning = meanings?.[column] ?? "";
      if (word || meaning) list.add(row, { word, phonetic: "", meaning });
    }
  }
  return true;
}

/** Reads rows that are in columns. If they are not, it reads nothing and returns false. */
export function readTable(rows: Row[], list: Collector, delimiter?: string): boolean {
  if (readAcross(rows, list)) return true;
  const found = findHeader(rows);
  const headerAt = found?.at ?? -1;
  const header = rows[headerAt]?.cells ?? null;
  const body = rows.slice(headerAt + 1);
  if (!header && !hasColumns(body)) return false;
  if (!header && areOnlyWords(body)) {
    for (const row of body) list.skip(row, "no_meaning", textOf(row.cells));
    return true;
  }
  const blocks = withExtras(found?.blocks ?? blocksByContent(body), header ?? [], body);
  const [block] = blocks;
  if (!block) return false;
  const english = isMostly(body, block.word, isEnglish);
  const meanings = blocks.flatMap((each) => each.meanings.map((column) => column + 1));
  const layout = {
    header,
    blocks,
    delimiter,
    width: header ? Math.max(header.length, ...meanings) : usualWidth(body.filter(({ cells }) => cells.length > 1)),
    english,
    chinese: english && block.meanings.some((column) => isMostly(body, column, isChinese)),
    above: new Map(),
    unitIn: unitReader(blocks, body),
  };

  for (const row of rows.slice(0, found ? found.at + Number(found.guessed) : 0))
    list.skip(row, "heading", textOf(row.cells));
  const read: Row[] = [];
  let atTop = true;
  for (const row of body) {
    const fault: RowReason | undefined = row.fault ?? (isHeading(row, layout, atTop) ? "heading" : undefined);
    atTop &&= fault !== undefined;
    if (fault) list.skip(row, fault, textOf(row.cells));
    else readRow(row, layout, list);
    if (fault === "heading") noteUnits(row, layout);
    if (!fault && filled(row.cells).length > 1) read.push(row);
  }
  nameUnread(read, layout, list);
  return true;
}
