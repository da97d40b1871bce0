import { classLimits, Refusal, type Roster } from "@taoyuan/protocol";
import { decode } from "../decode.ts";
import { splitRows } from "../delimited.ts";
import { refuseForeign } from "../foreign.ts";
import { nonEmpty, type Row, share } from "../rows.ts";
import { blocksOf, readColumns } from "./columns.ts";
import { readPlain } from "./plain.ts";
import { Roll } from "./roll.ts";

const DELIMITERS = ["\t", ",", ";", "|", "，"];
const SAMPLE_LINES = 50;

const TOO_LARGE = { zh: "名单文件不能超过 1 MB", en: "A roster's file can have 1 MB at most" };

/** The delimiter that yields a header, or else that most lines have. */
function rowsOf(text: string): Row[] {
  const lines = text.split(/\r\n?|\n/).map((line, index) => (index === 0 && /^sep=.$/i.test(line) ? "" : line));
  const sample = lines.filter((line) => /[^\s,;]/.test(line)).slice(0, SAMPLE_LINES);
  const scores = DELIMITERS.map((delimiter) => {
    const rows = splitRows(sample, delimiter);
    const hasHeader = rows.some(({ cells }) => cells.length > 1 && blocksOf(cells).length > 0);
    return Number(hasHeader) + share(rows, ({ cells }) => cells.length > 1);
  });
  const best = Math.max(...scores);
  const rows = splitRows(lines, best >= 0.5 ? DELIMITERS[scores.indexOf(best)] : undefined);
  // A table that was copied from a word processor may have only spaces between its columns.
  const spaced = rows.map((row) => ({ ...row, cells: row.cells.join(" ").trim().split(/\s+/) }));
  return nonEmpty(best < 0.5 && !hasHeader(rows) && hasHeader(spaced) ? withWholeNames(spaced) : rows);
}

/** A row with more words than its header has the rest in its name, as "Ann Lee" and "李 娜" do. */
function withWholeNames(rows: Row[]): Row[] {
  const header = rows.findIndex(({ cells }) => blocksOf(cells).length > 0);
  const titles = rows[header]?.cells ?? [];
  const at = blocksOf(titles)[0]?.name[0] ?? 0;
  return rows.map((row, place) => {
    const length = 1 + (place > header ? Math.max(0, row.cells.length - titles.length) : 0);
    return { ...row, cells: row.cells.toSpliced(at, length, row.cells.slice(at, at + length).join(" ")) };
  });
}

const hasHeader = (rows: Row[]): boolean => rows.some(({ cells }) => blocksOf(cells).length > 0);

/** Reads a class's roster, told by its content. It gives at least one person, or throws a `Refusal`. */
export async function readRoster(file: Uint8Array): Promise<Roster> {
  if (file.length > classLimits.roster.bytes) throw new Refusal("too_large", TOO_LARGE);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const head = bytes.toString("latin1", 0, 64);
  refuseForeign(head);
  const { sheets, hidden } = head.startsWith("PK\x03\x04")
    ? await (await import("../workbook.ts")).readSheets(bytes)
    : { sheets: [rowsOf(decode(bytes))], hidden: [] };

  const roll = new Roll();
  for (const sheet of hidden) roll.skip({ line: 1, sheet }, "other_sheet", "");
  const hasTable = sheets.some(hasHeader);
  for (const rows of sheets) {
    if (!hasTable) readPlain(rows, roll);
    else if (hasHeader(rows)) readColumns(rows, roll);
    else if (rows[0]) roll.skip(rows[0], "other_sheet", "");
  }
  return roll.finish();
}
