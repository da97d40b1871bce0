import type { Entry, RowReason } from "@taoyuan/protocol/wordlists";
import { type Collector, joinSenses } from "./collector.ts";
import { type Block, blocksByContent, blocksByHeader, isMostly } from "./columns.ts";
import { readHeader, roleOf } from "./headers.ts";
import { splitLine } from "./line.ts";
import { isChinese, isEnglish, LATIN, SECTION } from "./patterns.ts";
import { filled, type Row, share } from "./rows.ts";

const MAX_TITLE_ROWS = 20;

interface Layout {
  header: string[] | null;
  blocks: Block[];
  /** How many cells a row should have. */
  width: number;
  english: boolean;
}

const textOf = (cells: string[]): string => filled(cells).join(" ");

function usualWidth(rows: Row[]): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  return widths[Math.floor((widths.length - 1) / 2)] ?? 0;
}

/** A comma in a meaning that was typed without quotes has split it: the pieces are put together again. */
function mended(cells: string[], { header, blocks, width }: Layout, delimiter: string | undefined): string[] | null {
  const [block] = blocks;
  const last = block?.meanings.at(-1);
  if (!block || last === undefined || !delimiter || delimiter === "\t") return cells;
  const endsRow = last > Math.max(block.word, ...block.phonetics) && blocks.length === 1;
  const rest = filled(cells.slice(last));
  // With no header to count by, all the Chinese that follows is taken as the meaning.
  const runsOn = header ? last === width - 1 : cells.length > width || last === width - 1 || rest.every(isChinese);
  if (endsRow && runsOn && (header || rest.every(isChinese) || last === width - 1)) {
    return [...cells.slice(0, last), rest.join(delimiter)];
  }
  return filled(cells.slice(width)).length ? null : cells;
}

function entryIn(cells: string[], { word, phonetics, part, meanings }: Block): Entry {
  const at = (column: number | undefined): string => (column === undefined ? "" : (cells[column]?.trim() ?? ""));
  const meaning = joinSenses(meanings.map(at));
  const phonetic = phonetics.map(at).find(Boolean) ?? "";
  // A row with no phonetic often has no cell for it either.
  if (!meaning && isChinese(phonetic) && !/[[/]/.test(phonetic))
    return { word: at(word), phonetic: "", meaning: phonetic };
  const prefix = meaning && !meaning.startsWith(at(part)) ? `${at(part)} ` : "";
  const entry = { word: at(word), phonetic, meaning: prefix + meaning };
  return isChinese(entry.word) && !LATIN.test(entry.word) && isEnglish(meaning)
    ? { word: meaning, phonetic, meaning: prefix + entry.word }
    : entry;
}

/** Why a row is no entry, where that shows before its cells are taken apart. */
function faultOf({ cells, fault }: Row, { header }: Layout, isFirst: boolean): RowReason | null {
  if (fault) return fault;
  const [first = "", second] = filled(cells).map((cell) => cell.trim());
  if (header && textOf(cells) === textOf(header)) return "heading";
  if (second === undefined) return SECTION.test(first) || (isFirst && !header) ? "heading" : null;
  const namesColumns = cells.some(roleOf) && (!cells.some(isChinese) || !cells.some(isEnglish));
  return isFirst && !header && namesColumns && roleOf(first) !== null && first !== "name" ? "heading" : null;
}

function readRow(row: Row, cells: string[], layout: Layout, list: Collector): void {
  const [only = "", second] = filled(cells);
  const typed = second === undefined ? splitLine(only) : null;
  if (typed?.word && isChinese(typed.meaning)) {
    list.add(row, typed);
    return;
  }
  const entries = layout.blocks.map((block) => entryIn(cells, block)).filter(({ word, meaning }) => word || meaning);
  if (!entries.length) list.skip(row, "no_word", textOf(cells));
  for (const entry of entries) {
    const isStray = layout.english && isChinese(entry.word) && !LATIN.test(entry.word);
    if (isStray) list.skip(row, "no_word", textOf(cells));
    else if (SECTION.test(entry.word) && /\d$/.test(entry.word)) list.skip(row, "heading", textOf(cells));
    else list.add(row, entry);
  }
}

/** Reads rows that are in columns. If they are not, it reads nothing and returns false. */
export function readTable(rows: Row[], list: Collector, delimiter?: string): boolean {
  const headerAt = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => readHeader(cells));
  const header = rows[headerAt]?.cells ?? null;
  const body = rows.slice(headerAt + 1);
  if (!header && share(body, ({ cells }) => filled(cells).length > 1) < 0.2) return false;
  const blocks = header ? blocksByHeader(header, body) : blocksByContent(body);
  if (!blocks[0]) return false;
  const width = header?.length ?? usualWidth(body.filter(({ cells }) => cells.length > 1));
  const layout = { header, blocks, width, english: isMostly(body, blocks[0].word, isEnglish) };

  for (const row of rows.slice(0, Math.max(0, headerAt))) list.skip(row, "heading", textOf(row.cells));
  let atTop = true;
  for (const row of body) {
    const fault = faultOf(row, layout, atTop);
    const cells = fault ? null : mended(row.cells, layout, delimiter);
    atTop &&= fault !== null;
    if (cells) readRow(row, cells, layout, list);
    else list.skip(row, fault ?? "extra_cells", textOf(row.cells));
  }
  return true;
}
