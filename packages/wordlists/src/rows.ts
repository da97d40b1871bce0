import { Refusal } from "@taoyuan/protocol";
import { listLimits, type RowReason } from "@taoyuan/protocol/wordlists";

export type Place = { line: number; sheet?: string };
export type Row = Place & { cells: string[]; fault?: RowReason };

/** An entry may take several lines. */
export const MAX_ROWS = 4 * listLimits.entries;
/** Also keeps every pattern's work on one row small. */
export const MAX_ROW_LENGTH = 10_000;
/** No longer text can be an entry, so none is searched for its parts. */
export const LONGEST_ENTRY = 2 * (listLimits.word + listLimits.meaning);

export function tooManyEntries(): Refusal {
  return new Refusal("too_large", {
    zh: `词表超过 ${listLimits.entries} 条，请拆成几份`,
    en: `The list has over ${listLimits.entries} entries; split it into several`,
  });
}

export function overlong(place: Place, start: string): Row {
  return { ...place, cells: [start.trim().slice(0, 100)], fault: "long_row" };
}

/** Without empty rows and ruled lines, such as the one under a Markdown table's header. */
export function nonEmpty(rows: Row[]): Row[] {
  return rows.filter(({ cells, fault }) => fault || cells.some((cell) => /[^\s\-=_:|*+]/.test(cell)));
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

/** The share of the items that pass a test; 0 of none. */
export function share<Item>(items: Item[], test: (item: Item) => boolean): number {
  return items.filter(test).length / (items.length || 1);
}
