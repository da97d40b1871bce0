import { Refusal } from "@taoyuan/protocol";
import { zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import type { Collector } from "./collector.ts";
import { refuseOtherZip } from "./foreign.ts";
import { withoutHtml } from "./html.ts";
import { readLines } from "./lines.ts";
import { filled, MAX_ROW_LENGTH, nonEmpty, overlong, type Row } from "./rows.ts";
import { addressed, sheetsOf } from "./sheet-xml.ts";
import { hasColumns, readTable } from "./table.ts";
import { unzip } from "./unzip.ts";

const NEEDED = /^xl\/(?!theme|drawings|charts|pivot|calcChain|externalLinks).*\.(?:xml|rels)$/;
const MAX_CELLS = 5_000_000;
const TOO_WIDE = {
  zh: "表格的范围太大，请删掉远处多余的单元格",
  en: "The sheet reaches too far; delete the stray cells far from the list",
};

/** Excel turns the words "true" and "false" into values, and "May 1" into a date. */
function textOf(value: unknown): string {
  if (!(value instanceof Date)) return String(value ?? "");
  return value.toJSON()?.slice(0, 10) ?? "";
}

function rowsOf(data: unknown[][], sheet: string | undefined): Row[] {
  const rows = data.flatMap((values, index) => {
    if (values.every((value) => value === null)) return [];
    const place = { line: index + 1, sheet };
    const cells = values.map(textOf);
    if (cells.reduce((sum, cell) => sum + cell.length, 0) > MAX_ROW_LENGTH)
      return overlong(place, filled(cells)[0] ?? "");
    return { ...place, cells: cells.map((cell) => withoutHtml(cell, undefined)) };
  });
  return nonEmpty(rows);
}

/** The rows of each sheet of an .xlsx file, in order, and the names of the hidden ones, which are left out. */
export async function readSheets(bytes: Buffer): Promise<{ sheets: Row[][]; hidden: string[] }> {
  const { names, files } = unzip(bytes, NEEDED);
  refuseOtherZip(names);
  let spanned = 0;
  for (const [name, file] of files) {
    if (!file.includes("sheetData")) continue;
    const { xml, cells } = addressed(file.toString());
    files.set(name, Buffer.from(xml));
    spanned += cells;
  }
  if (spanned > MAX_CELLS) throw new Refusal("too_large", TOO_WIDE);

  // The library would unzip without a limit, so it gets only what was measured above.
  const measured = zipSync(Object.fromEntries(files), { level: 0 });
  const all = await readXlsx(new Uint8Array(measured).buffer).catch(() => Promise.reject(new Refusal("damaged")));
  // Whatever its types say, the library gives no data for a sheet that is a chart, or that is missing.
  const charts = names.filter((name) => /^xl\/chartsheets\/[^/]+$/.test(name));
  if (all.filter(({ data }) => !data).length > charts.length) throw new Refusal("damaged");
  const listed = sheetsOf(String(files.get("xl/workbook.xml")));
  const hidden = all.flatMap(({ sheet, data }, place) => (listed[place]?.hidden && data?.length ? sheet : []));
  const used = all.filter(({ data }, place) => data?.length && !listed[place]?.hidden);
  return { sheets: used.map(({ sheet, data }) => rowsOf(data, used.length > 1 ? sheet : undefined)), hidden };
}

export async function readWorkbook(bytes: Buffer, list: Collector): Promise<void> {
  const { sheets, hidden } = await readSheets(bytes);
  for (const sheet of hidden) list.skip({ line: 1, sheet }, "hidden_sheet", "");
  const hasTable = sheets.some(hasColumns);
  for (const rows of sheets) {
    if (readTable(rows, list)) continue;
    // Beside a table, a sheet with no columns is a cover or instructions.
    if (hasTable && !hasColumns(rows)) for (const row of rows) list.skip(row, "heading", row.cells.join(" "));
    else readLines(rows, list);
  }
}
