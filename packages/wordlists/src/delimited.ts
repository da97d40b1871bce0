import { parse } from "csv-parse/sync";
import { readHeader } from "./headers.ts";
import { HAN, isEnglish } from "./patterns.ts";
import { MAX_ROW_LENGTH, MAX_ROWS, overlong, type Row, share, tooManyEntries } from "./rows.ts";

/** In order of preference. */
const DELIMITERS = ["\t", ",", ";", "|", "，"];
const SAMPLE_LINES = 200;
const MAX_LINES_IN_ROW = 50;

const isOpen = (record: string): boolean => record.split('"').length % 2 === 0;

function parseRecord(record: string, delimiter: string, relaxed: boolean): string[] | null {
  try {
    const records = parse(record, {
      delimiter,
      record_delimiter: "\n",
      ltrim: true,
      rtrim: !relaxed,
      relax_quotes: relaxed,
    });
    return records.length === 1 ? (records[0] ?? null) : null;
  } catch {
    return null;
  }
}

/** The row whose quoted cell runs on from this line, unless the lines that it would swallow are rows of their own. */
function spanning(lines: string[], start: number, delimiter: string): { cells: string[]; end: number } | null {
  let record = lines[start] ?? "";
  for (const [offset, line] of lines.slice(start + 1, start + MAX_LINES_IN_ROW).entries()) {
    const [first = "", ...rest] = line.split(delimiter);
    if (/^[a-z][\w' -]*$/i.test(first) && HAN.test(rest.join(""))) return null;
    record += `\n${line}`;
    if (record.length > MAX_ROW_LENGTH) return null;
    if (isOpen(record)) continue;
    const cells = parseRecord(record, delimiter, false);
    return cells && { cells, end: start + 1 + offset };
  }
  return null;
}

/** Parses row by row, so that a stray quotation mark spoils one row and not the rest of the file. */
export function splitRows(lines: string[], delimiter: string | undefined): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index] ?? "";
    const line = index + 1;
    if (!/[^\s,;]/.test(text)) continue;
    if (rows.length >= MAX_ROWS) throw tooManyEntries();
    if (text.length > MAX_ROW_LENGTH) {
      rows.push(overlong({ line }, text));
    } else if (!delimiter) {
      // A spreadsheet of one column quotes the lines that have a comma.
      const cells = /^".*"$/.test(text) ? parseRecord(text, ",", false) : null;
      rows.push({ line, cells: cells ?? [text] });
    } else if (!text.includes('"')) {
      rows.push({ line, cells: text.split(delimiter) });
    } else {
      const long = isOpen(text) ? spanning(lines, index, delimiter) : null;
      const cells = long?.cells ?? parseRecord(text, delimiter, false) ?? parseRecord(text, delimiter, true);
      rows.push(cells ? { line, cells } : { line, cells: [text], fault: "open_quote" });
      index = long?.end ?? index;
    }
  }
  return rows;
}

/** The delimiter that yields a header, or else most often sets a word apart. Plain lines have none. */
export function findDelimiter(lines: string[]): string | undefined {
  const sample = lines.filter((line) => /[^\s,;]/.test(line)).slice(0, SAMPLE_LINES);
  const scores = DELIMITERS.map((delimiter) => {
    const rows = splitRows(sample, delimiter);
    if (rows.slice(0, 20).some(({ cells }) => readHeader(cells))) return 2;
    // In "brave - bold, daring" and "a;b,c" the comma is part of a cell.
    const isWord = (cell: string): boolean => isEnglish(cell) && !/\S(?:\t|;| [-–—=] |: )\s*\S/.test(cell);
    const standsApart = ({ cells }: Row): boolean => cells.length > 1 && cells.some(isWord);
    return share(rows, standsApart) + (delimiter === "\t" ? 0.1 : 0);
  });
  const best = Math.max(...scores);
  return best >= 0.5 ? DELIMITERS[scores.indexOf(best)] : undefined;
}
