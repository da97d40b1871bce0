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

/** A list that was exported here holds plain text, however much of it looks like HTML. */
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
    readText(decode(bytes), list);
  }
  return list.finish();
}

function readText(text: string, list: Collector): void {
  if (isJson(text)) {
    readJson(text, list);
    return;
  }
  const { lines, separator, html, ignored } = readDirectives(text.split(/\r\n?|[\n\u2028\u2029]/));
  const markup = text.startsWith(EXPORTED) ? false : html;
  const tidy = (rows: Row[]): Row[] =>
    nonEmpty(
      rows.map((row) => ({
        ...row,
        cells: row.cells.filter((_, column) => !ignored.has(column)).map((cell) => withoutHtml(cell, markup)),
      })),
    );
  const delimiter = separator ?? findDelimiter(lines);
  const rows = tidy(splitRows(lines, delimiter));
  if (!readTable(rows, list, delimiter)) readLines(rows, list);
}
