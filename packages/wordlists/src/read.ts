import { Refusal } from "@taoyuan/protocol";
import { EXPORT_HEADER, EXTRAS, FILE_TOO_LARGE, listLimits } from "@taoyuan/protocol/wordlists";
import { readDirectives } from "./anki.ts";
import { Collector, type Reading } from "./collector.ts";
import { decode } from "./decode.ts";
import { findDelimiter, splitRows } from "./delimited.ts";
import { refuseForeign } from "./foreign.ts";
import { withoutHtml } from "./html.ts";
import { readJson } from "./json.ts";
import { FENCE, jsonIn } from "./json-text.ts";
import { isLegacy, readLegacy } from "./legacy.ts";
import { readLines } from "./lines.ts";
import { HAN } from "./patterns.ts";
import { nonEmpty, type Row } from "./rows.ts";
import { readTable } from "./table.ts";

export type { Reading };

const quoted = (name: string): string => `"${name}"`;
const EXPORTED = new RegExp(
  `^${EXPORT_HEADER.map(quoted).join(",")}${EXTRAS.map((name) => `(?:,${quoted(name)})?`).join("")}$`,
);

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
    const lines = decode(bytes).split(/\r\n?|\n/);
    const json = jsonIn(lines);
    if (json) readJson(json, list);
    else readText(lines, list);
  }
  return list.finish();
}

/** A list that was exported here is taken as it stands, however much of it looks like HTML or like a title. */
function readExported(lines: string[], list: Collector): boolean {
  const rows = EXPORTED.test(lines[0] ?? "") ? splitRows(lines, ",") : [];
  const names = rows.shift()?.cells ?? [];
  if (!rows.length || rows.some(({ cells }) => cells.length !== names.length)) return false;
  for (const row of rows.filter(({ cells }) => cells.some(Boolean))) {
    const [word = "", phonetic = "", meaning = ""] = row.cells;
    const [unit, example] = EXTRAS.map((name) => row.cells[names.indexOf(name)]);
    list.add(row, { word, phonetic, meaning, unit, example });
  }
  return true;
}

function readText(all: string[], list: Collector): void {
  const [only = "", second] = all.filter((line) => line.trim());
  const cards = second === undefined ? only.replace(/;\s*$/, "").split(";") : [];
  // Quizlet can export all its cards on one line.
  const areCards =
    cards.length > 1 && cards.every((card) => /^\s*[A-Za-z][^,\t]*[,\t]\s*\S/.test(card) && HAN.test(card));
  const unfenced = (areCards ? cards : all).flatMap((line) => (FENCE.test(line) ? "" : line.split(/[\u2028\u2029]/)));
  const { lines, separator, html, ignored } = readDirectives(unfenced);
  if (readExported(lines, list)) return;
  // A spreadsheet that saves the file again keeps the directive, whatever separator it uses.
  const holds = separator && lines.some((line) => line.includes(separator));
  const delimiter = holds ? separator : findDelimiter(lines);
  const plain = (row: Row): Row => ({
    ...row,
    cells: row.cells.filter((_, column) => !ignored.has(column)).map((cell) => withoutHtml(cell, html)),
  });
  const rows = nonEmpty(splitRows(lines, delimiter).map(plain));
  for (const name of ignored.values()) list.leaveOut(name, "");
  if (!readTable(rows, list, delimiter)) readLines(rows, list);
}
