// A roster with no header: names as people paste them, or a table whose column of names shows by its content.
import { Refusal } from "@taoyuan/protocol";
import { filled, type Row } from "../rows.ts";
import { isName, isNote, type Roll } from "./roll.ts";
import { isNumberTitle } from "./titles.ts";

const GENDER = /^(?:[男女]生?|m|f|male|female|boy|girl)$/i;
/** "7A" is a class, and no counted name. */
const COUNTED = /^[(（]?(\d+)(?![A-Za-z]$)\s*[.、．)）:：,，号]?\s*(?=\p{L})/u;
const BEFORE_COUNTER = /\s+(?=\d+(?:[.、．)）]\s*\p{L}|\s*\p{Script=Han}{2}))/u;
/** A name of two characters, padded to the width of three. */
const HALVES = /(?<=^|\s)(?![男女])(\p{Script=Han})\s+(\p{Script=Han})(?=\s|$)/gu;
const HAN_NAME = /^[\p{Script=Han}·]{2,}$/u;

const WHICH_COLUMN = {
  zh: "有几列都像姓名。请在最上面加一行表头，把学生那一列写作“姓名”；或者每行只写一个名字",
  en: "Several columns look like names. Add a header that calls the pupils' column “Name”, or put one name on each line",
};

/** "张伟、李娜" and "张伟 李娜" are two people, and "Li Na", "李 娜" and "张伟 男 汉族" one. */
function namesIn(text: string): string[] {
  return text.split(/[、，,;；]/).flatMap((part) => {
    const joined = part.trim().replace(HALVES, "$1$2");
    const words = joined.split(/\s+/);
    const gendered = words.filter((_, place) => GENDER.test(words[place + 1] ?? ""));
    const names = (gendered.length ? gendered : words).filter((word) => !/^\d+$/.test(word));
    return names.length && names.every((word) => HAN_NAME.test(word)) ? names : joined;
  });
}

export function readLine(row: Row, text: string, roll: Roll): void {
  for (const item of text
    .trim()
    .replace(/[。.]$/, "")
    .split(BEFORE_COUNTER)) {
    const [counter = "", number] = COUNTED.exec(item) ?? [];
    const rest = item.slice(counter.length);
    const names = isNote(rest) ? [item] : namesIn(rest).filter((name) => name && !GENDER.test(name));
    for (const name of names) roll.add(row, name, names.length === 1 ? number : "");
  }
}

export function readPlain(rows: Row[], roll: Roll): void {
  const wide = rows.filter(({ cells }) => filled(cells).length > 1);
  const width = Math.max(0, ...wide.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => wide.map(({ cells }) => cells[column]?.trim() ?? ""));
  const mostly = (test: (cell: string) => boolean): number[] =>
    columns.flatMap((cells, column) => (2 * new Set(cells.filter(test)).size > cells.length ? column : []));
  const named = mostly((cell) => isName(cell) && !isNote(cell) && !GENDER.test(cell));
  const [numbers] = mostly((cell) => /^\d{1,12}$/.test(cell)).filter((column) => column < (named[0] ?? 0));
  // The second might be a parent's name, or the other half of the first.
  if (wide.length > 1 && named.length > 1) throw new Refusal("unsupported_format", WHICH_COLUMN);

  for (const row of rows) {
    const { cells } = row;
    if (row.fault) roll.skip(row, "unreadable", cells.join(" "));
    else if (cells.some(isNumberTitle)) roll.skip(row, "heading", filled(cells).join(" "));
    else if (named.length !== 1 || filled(cells).length === 1)
      for (const cell of filled(cells)) readLine(row, cell, roll);
    else roll.add(row, cells[named[0] ?? 0] ?? "", numbers === undefined ? "" : cells[numbers]);
  }
}
