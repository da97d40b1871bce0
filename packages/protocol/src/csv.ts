export type Sheet = (string | number)[][];

/** What a spreadsheet would read as a formula, also in the wide forms that a Chinese Excel accepts. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

function cell(value: string | number): string {
  return typeof value === "string" && FORMULA.test(value) ? `'${value}` : String(value);
}

/** The byte order mark tells Excel that it is UTF-8; a Chinese one would read it as GBK. */
export function toCsv(sheet: Sheet): string {
  const quoted = (value: string | number): string =>
    typeof value === "number" ? String(value) : `"${cell(value).replace(/"/g, '""')}"`;
  return `\ufeff${sheet.map((row) => `${row.map(quoted).join(",")}\r\n`).join("")}`;
}

/** Text that falls into columns when it is pasted into a spreadsheet. */
export function toPasteable(sheet: Sheet): string {
  // Pasting strips the quotes round a cell, and would bare a formula inside them.
  const plain = (value: string | number): string => cell(value).replace(/\s/g, " ").replace(/^"/, `'"`);
  return sheet.map((row) => row.map(plain).join("\t")).join("\n");
}
