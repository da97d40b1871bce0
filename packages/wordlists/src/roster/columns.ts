// A roster with a header. A printed one may have several blocks of columns side by side, and the header on each page.
import { filled, type Row } from "../rows.ts";
import type { Roll } from "./roll.ts";

const WHOSE = "(?:学生|學生|学员|學員|考生|同学|成员|学童|孩子|中文|(?:student|pupil|child|learner|full|display)s?)";
const NAME = new RegExp(`^${WHOSE}?(?:姓名|名字|names?)(?:names?)?$|^nameof(?:the)?${WHOSE}$`);
/** It names the column only where no other does. */
const PERSON = new RegExp(`^${WHOSE}$`);
const FAMILY = new RegExp(`^${WHOSE}?(?:姓氏?|surname|lastname|familyname)$`);
const GIVEN = new RegExp(`^${WHOSE}?(?:名|firstname|givenname|forename)$`);
/** The most telling first. A national number is private, and is not read. */
const NUMBERS = [
  new RegExp(
    `^(?:(?:班内|校内)?(?:学号|學號)|座号|座號|(?:${WHOSE}|roll|seat)?(?:id|idno|idnumber)|(?:${WHOSE}|roll|seat)(?:no|number))$`,
  ),
  /^(?:编号|編號|序号|序號|no|number|#)$/,
];

interface Block {
  /** The whole name, or the family name and then the given one. */
  name: number[];
  number: number | undefined;
}

const bare = (cell: string): string =>
  cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\([^)]*\)|[^\p{L}\p{N}#]/gu, "");

/** None, unless the cells are a header. */
export function blocksOf(cells: string[]): Block[] {
  const titles = cells.map(bare);
  const find = (pattern: RegExp): number[] => titles.flatMap((title, column) => (pattern.test(title) ? column : []));
  const [[family], [given]] = [find(FAMILY), find(GIVEN)];
  const first = given ?? find(NAME)[0];
  const isSplit = family !== undefined && first !== undefined && (given !== undefined || titles[first] === "name");
  const whole = find(NAME).length ? find(NAME) : find(PERSON);
  // "姓名" beside "Name" is one person in two languages, and the same title twice is two blocks.
  const alike = whole.filter((column) => titles[column] === titles[whole[0] ?? 0]);
  const names = isSplit ? [[family, first]] : alike.map((column) => [column]);
  const numbers = NUMBERS.map(find).find((columns) => columns.length > 0) ?? [];
  return names.map((name, block) => ({ name, number: numbers[block] }));
}

function nameIn(cells: string[], { name }: Block): string {
  const parts = name.map((column) => cells[column]?.trim() ?? "");
  return /\p{Script=Han}/u.test(parts.join("")) ? parts.join("") : parts.toReversed().join(" ");
}

export function readColumns(rows: Row[], roll: Roll): void {
  let blocks: Block[] = [];
  for (const row of rows) {
    const { cells } = row;
    const header = blocksOf(cells);
    const text = filled(cells).join(" ");
    if (header.length) blocks = header;
    else if (row.fault) roll.skip(row, "unreadable", text);
    else if (!blocks.length || isTotal(cells)) roll.skip(row, "heading", text);
    else if (!blocks.some((block) => nameIn(cells, block).trim())) {
      // A form's spare lines have only their numbers.
      if (/\p{L}/u.test(text)) roll.skip(row, "no_name", text);
    } else
      for (const block of blocks)
        roll.add(row, nameIn(cells, block), block.number === undefined ? "" : cells[block.number]);
  }
}

const isTotal = (cells: string[]): boolean =>
  /^(?:合计|总计|共计|小计|平均分?|备注|班主任|制表人?|total|sum|average|notes?|teacher)$/.test(
    bare(filled(cells)[0] ?? ""),
  );
