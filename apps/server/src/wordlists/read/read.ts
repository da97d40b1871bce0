import { Refusal } from "@taoyuan/protocol";
import { EXPORT_HEADER, FILE_TOO_LARGE, listLimits } from "@taoyuan/protocol/wordlists";
import { readDirectives } from "./anki.ts";
import { Collector, type Reading } from "./collector.ts";
import { decode } from "./decode.ts";
import { findDelimiter, splitRows } from "./delimited.ts";
import { refuseForeign } from "./foreign.ts";
import { withoutHtml } from "./html.ts";
import { isJson, readJson } from "./json.ts";
import { isLegacy, readLegacy } from "./legacy.ts";
import { readLines } from "./lines.ts";
import { nonEmpty, type Row } from "./rows.ts";
import { readTable } from "./table.ts";

const EXPORTED = EXPORT_HEADER.map((name) => `"${name}"`).join(",");

/** Reads a word list in any format, told by its content. It gives at least one entry, or throws a `Refusal`. */
export async function readWordList(file: Uint8Array): Promise<Reading> {
  if (file.length > listLimits.bytes) throw new Refusal("too_large", FILE_TOO_LARGE);
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const head = bytes.toString("latin1", 0, 64);
  const list = new Collector();
  if (head.startsWith("PK\x03\x04")) {
    await (await import("./workbook.ts")).readWorkbook(bytes, list);
  } else if (isLegacy(head)) {
    readLegacy(bytes, list);
  } else {
    refuseForeign(head);
    const text = decode(bytes);
    if (isJson(text)) readJson(text, list);
    else readText(text, list);
  }
  return list.finish();
}

/** A list that was exported here is taken as it stands, however much of it looks like HTML or like a title. */
function readExported(lines: string[], list: Collector): boolean {
  const rows = lines[0] === EXPORTED ? splitRows(lines, ",").slice(1) : [];
  if (!rows.length || rows.some(({ cells }) => cells.length !== EXPORT_HEADER.length)) return false;
  for (const row of rows.filter(({ cells }) => cells.some(Boolean))) {
    const [word = "", phonetic = "", meaning = ""] = row.cells;
    list.add(row, { word, phonetic, meaning });
  }
  return true;
}

function readText(text: string, list: Collector): void {
  const { lines, separator, html, ignored } = readDirectives(text.split(/\r\n?|[\n\u2028\u2029]/));
  if (readExported(lines, list)) return;
  const delimiter = separator ?? findDelimiter(lines);
  const plain = (row: Row): Row => ({
    ...row,
    cells: row.cells.filter((_, column) => !ignored.has(column)).map((cell) => withoutHtml(cell, html)),
  });
  const rows = nonEmpty(splitRows(lines, delimiter).map(plain));
  if (!readTable(rows, list, delimiter)) readLines(rows, list);
}
