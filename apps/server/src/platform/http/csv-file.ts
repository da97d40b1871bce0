import { type Sheet, toCsv } from "@taoyuan/protocol";

/** Quotes don't stop Excel from reading 007, 1E5, 3-4, MAR1 or TRUE as a number, a date or a truth value. */
const NOT_LEFT_AS_TEXT =
  /^(?:true|false|(?=.*\p{Nd})(?:[\p{Nd}\p{Sc}\s.,:/%()+\-e年月日时分秒]|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)+)$/iu;

/** What a handler returns for a route that has `csv`. Numbers stay numbers, and every string stays text. */
export class CsvFile {
  readonly text: string;
  readonly headers: Record<string, string>;

  /** `name` may be a user's text, and gets its `.csv` here. */
  constructor(name: string, sheet: Sheet) {
    // A tab after it doesn't show, and keeps the cell as it is written.
    const kept = (cell: string | number): string | number =>
      typeof cell === "string" && NOT_LEFT_AS_TEXT.test(cell) ? `${cell}\t` : cell;
    this.text = toCsv(sheet.map((row) => row.map(kept)));
    const plain = encodeURIComponent(name.replace(/[^\p{L}\p{N} _-]+/gu, " ").trim() || "taoyuan");
    this.headers = {
      "content-type": "text/csv; charset=utf-8",
      "content-disposition": `attachment; filename*=UTF-8''${plain}.csv`,
    };
  }
}
