// What the workbook library leaves undone.
import { Parser } from "htmlparser2";

const ROW_OR_CELL = /<(?:\w+:)?(c|row)(?=[\s/>])[^<>]*>/g;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)(\d+)/;

const columnOf = (letters: string): number => [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);

function lettersOf(column: number): string {
  return column ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : "";
}

/**
 * Gives each cell its address, which the standard lets a program leave out and the library needs. `cells` is how many
 * the library will make: it fills in every gap, so one cell in a far corner would cost gigabytes.
 */
export function addressed(sheet: string): { xml: string; cells: number } {
  let [row, column, rows, columns] = [0, 0, 0, 1];
  const xml = sheet.replace(ROW_OR_CELL, (tag, name: string) => {
    const [, letters = "", digits] = ADDRESS.exec(tag) ?? [];
    const isRow = name === "row";
    row = digits ? Number(digits) : row + Number(isRow);
    column = isRow ? 0 : letters ? columnOf(letters) : column + 1;
    if (isRow || !tag.endsWith("/>")) [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
    return isRow || digits ? tag : tag.replace(/^<[\w:]+/, `$& r="${lettersOf(column % 2 ** 32 || 1)}${row}"`);
  });
  return { xml, cells: rows * columns };
}

/** The sheets that a workbook lists, in order. */
export function sheetsOf(workbook: string): { name: string; hidden: boolean }[] {
  const sheets: ReturnType<typeof sheetsOf> = [];
  const onopentag = (tag: string, { name, state = "" }: Record<string, string>): void => {
    if (/^(?:\w+:)?sheet$/.test(tag) && name) sheets.push({ name, hidden: /hidden/i.test(state) });
  };
  new Parser({ onopentag }, { xmlMode: true }).end(workbook);
  return sheets;
}
