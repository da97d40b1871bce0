import { type Block, blocksByContent, blocksByHeader, isMostly } from "./columns.ts";
import { readHeader, roleOf } from "./headers.ts";
import { isCounter, ONLY_SHORT_PARTS } from "./patterns.ts";
import { isPhonetic } from "./phonetics.ts";
import { filled, type Row } from "./rows.ts";

const MAX_TITLE_ROWS = 20;

/** A table's header, by its place among the rows. One that is only `guessed` is reported, in case it was an entry. */
type Header = { at: number; blocks: Block[]; guessed: boolean };

const isData = (cell: string): boolean => /\d/.test(cell) || isPhonetic(cell) || ONLY_SHORT_PARTS.test(cell.trim());

/** "Day, Word, Gist" has two known names. "name, 名字" and "example, 例句" are entries. */
function namesSome({ cells }: Row): boolean {
  const roles = new Set(cells.map(roleOf).filter(Boolean));
  return roles.size > 1 && !cells.some(isData);
}

/** Text over a column of counters is its name. */
function namesCounters({ cells }: Row, below: Row[]): boolean {
  if (filled(cells).length < 3 || cells.some(isData)) return false;
  return cells.some((cell, column) => cell.trim() && isMostly(below, column, isCounter));
}

export function findHeader(rows: Row[]): Header | null {
  const top = rows.slice(0, MAX_TITLE_ROWS);
  const whole = top.findIndex(({ cells }) => readHeader(cells));
  // A title may have two cells, but a header comes before any entry.
  const first = top.findIndex(({ cells }) => filled(cells).length > 1);
  const wide = top.findIndex(({ cells }) => filled(cells).length > 2);
  const isHeader = (place: number): boolean => {
    const row = rows[place];
    return row !== undefined && place <= first + 1 && (namesSome(row) || namesCounters(row, rows.slice(place + 1)));
  };
  const at = whole >= 0 ? whole : ([first, wide].find(isHeader) ?? -1);
  const header = rows[at];
  if (!header) return null;

  const body = rows.slice(at + 1);
  if (whole < 0) return { at, blocks: blocksByContent(body, header.cells.map(roleOf)), guessed: !namesSome(header) };
  const blocks = blocksByHeader(header.cells, body);
  // The names are out of step with the columns, or "Question" heads the questions' numbers.
  const counts = blocks.some(({ word }) => isMostly(body, word, (cell) => /^[\d.]+$/.test(cell)));
  const found = counts ? blocksByContent(body).filter(({ meanings }) => meanings.length) : [];
  return { at, blocks: found.length ? found : blocks, guessed: false };
}
