// A roster with a header. A printed one may have several blocks of columns side by side, and the header on each page.
import { filled, type Row } from "../rows.ts";
import { readLine } from "./plain.ts";
import type { Roll } from "./roll.ts";
import { bare, FAMILY, GIVEN, NAME, NUMBERS, PERSON } from "./titles.ts";

const FOOTER = /^(?:合计|总计|共计|小计|平均|备注|班主任|[制填]表|任课|审核|(?:total|sum|average|notes?|teacher)$)/;

interface Block {
  /** The whole name, or the family name and then the given one. */
  name: number[];
  number: number | undefined;
}

const PARENT = /家长|家長|父|母|监护|監護|parent|guardian|mother|father/i;

/** Blocks side by side repeat all their titles. Otherwise a second column of names is a parent's, or a translation. */
function repeats(cells: string[], [first = 0, second = 0, ...more]: number[]): boolean {
  const width = second - first;
  const titleAt = (column: number): string => cells[column]?.replace(/\s/g, "") ?? "";
  return Array.from({ length: width * (2 + more.length) }).every((_, at) => titleAt(at) === titleAt(at % width));
}

/** None, unless the cells are a header. */
export function blocksOf(cells: string[]): Block[] {
  if (cells.some((cell) => /^\s*\d+\s*$/.test(cell))) return [];
  const titles = cells.map((cell) => (PARENT.test(cell) ? "" : bare(cell)));
  const find = (pattern: RegExp): number[] => titles.flatMap((title, column) => (pattern.test(title) ? column : []));
  const [[family], [given]] = [find(FAMILY), find(GIVEN)];
  const first = given ?? find(NAME)[0];
  const isSplit = family !== undefined && first !== undefined && (given !== undefined || titles[first] === "name");
  const whole = find(NAME).length ? find(NAME) : find(PERSON);
  const names = isSplit ? [[family, first]] : whole.slice(0, repeats(cells, whole) ? undefined : 1).map((at) => [at]);
  const numbers = NUMBERS.map(find).find((columns) => columns.length > 0) ?? [];
  return names.map((name, block) => ({ name, number: numbers[block] }));
}

/** "学生" alone may also be a title, or a pupil's role. */
const isSureHeader = (cells: string[]): boolean =>
  blocksOf(cells).length > 0 && cells.some((cell) => [NAME, FAMILY].some((pattern) => pattern.test(bare(cell))));

function nameIn(cells: string[], { name }: Block): string {
  const parts = name.map((column) => cells[column]?.trim() ?? "");
  return /\p{Script=Han}/u.test(parts.join("")) ? parts.join("") : parts.toReversed().join(" ");
}

function readRow(row: Row, header: Row, blocks: Block[], roll: Roll): void {
  const { cells } = row;
  const text = filled(cells).join(" ");
  if (row.fault) roll.skip(row, "unreadable", text);
  else if (FOOTER.test(bare(filled(cells)[0] ?? ""))) roll.skip(row, "heading", text);
  else if (filled(header.cells).length === 1) {
    // Under a lone "Name" the whole line is the name, as in "Lee, Ann".
    if (/\p{Script=Han}/u.test(text)) readLine(row, text, roll);
    else roll.add(row, filled(cells).join(","));
  } else if (blocks.some((block) => nameIn(cells, block).trim())) {
    for (const block of blocks) roll.add(row, nameIn(cells, block), cells[block.number ?? -1]);
    // A form's spare lines have only their numbers.
  } else if (/\p{L}/u.test(text)) roll.skip(row, "no_name", text);
}

export function readColumns(rows: Row[], roll: Roll): void {
  let header: Row | undefined;
  let blocks: Block[] = [];
  for (const [place, row] of rows.entries()) {
    const { cells } = row;
    const above: Row | undefined = rows[place - 1];
    // A header of two rows names in its second what lies under "家长".
    if (above && above === header && isSureHeader(above.cells) && isSureHeader(cells)) continue;
    if (header ? isSureHeader(cells) : blocksOf(cells).length) {
      const hasParents = above?.cells.slice(1).some((cell) => PARENT.test(cell));
      header = row;
      blocks = blocksOf(cells).slice(0, hasParents ? 1 : undefined);
    } else if (!header) roll.skip(row, "heading", filled(cells).join(" "));
    else if (cells.join() !== header.cells.join()) readRow(row, header, blocks, roll);
  }
}
