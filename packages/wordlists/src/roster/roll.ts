import { classLimits, limits, Refusal, type Roster, type RosterReason } from "@taoyuan/protocol";
import type { Place } from "../rows.ts";

const MOST_NOTES = 200;
const NAME = /^\p{L}[\p{L}\p{M}\d .,'’·・•()（）-]*$/u;
const NOTE =
  /[:：]|[学序编座]号|性别|电话|签字|[教老]师|第.{1,2}组|名单|名單|名册|名冊|年级|年級|学年|学期|[小中大]学|学校|[\d一二三四五六七八九十)）]\s*班|\d\s*人|\b(?:roster|register|class|grade|year|list|total)\b/i;

const NOBODY = {
  zh: "没有读到姓名。请每行写一个名字，或者用带“姓名”一列的表格",
  en: "No names were found. Put one on each line, or use a table with a column called “Name”",
};
const TOO_MANY = {
  zh: `名单超过 ${classLimits.roster.listed} 人，请只保留这个班的`,
  en: `The roster lists over ${classLimits.roster.listed} people; keep only this class`,
};

export const isName = (text: string): boolean => NAME.test(text.replace(/\s+/g, " "));

/** A title, a signature or a count. */
export const isNote = (text: string): boolean => NOTE.test(text);

/** Without what doesn't show, the spaces that pad a short Chinese name, and a mark such as a monitor's star. */
function tidy(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\p{Default_Ignorable_Code_Point}|(?!\s)\p{Cc}|[*＊★☆△▲※]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, "")
    .trim();
}

/** A spreadsheet may write 12 as 12.0 or 1.2E+01. A long number that it has rounded so is lost. */
function numberIn(cell: string): string | null {
  const typed = cell.normalize("NFKC").trim().replace(/^'/, "");
  if (/^\d+\.0+$|^\d(?:\.\d+)?e\+\d+$/i.test(typed)) return Number(typed) < 1e6 ? String(Number(typed)) : null;
  return /^[\p{L}\p{N}][\p{L}\p{N}./-]*$/u.test(typed) && typed.length <= classLimits.roster.number ? typed : null;
}

/** Collects the people of a roster, and the rows that list nobody. */
export class Roll {
  readonly #roster: Roster = { people: [], skipped: [] };
  readonly #numbered = new Set<string>();

  add({ line, sheet }: Place, written: string, counted = ""): void {
    const alias = tidy(written);
    const number = numberIn(counted);
    if (!alias) return;
    const fault = this.#faultOf(alias, number && `${sheet} ${number} ${alias}`);
    if (fault) this.skip({ line, sheet }, fault, alias);
    else if (this.#roster.people.push({ line, sheet, alias, number }) > classLimits.roster.listed)
      throw new Refusal("too_large", TOO_MANY);
  }

  #faultOf(alias: string, numbered: string | null): RosterReason | null {
    if (isNote(alias)) return "heading";
    if (!isName(alias)) return "not_a_name";
    if ([...alias].length > limits.group.alias) return "too_long";
    return numbered && this.#numbered.size === this.#numbered.add(numbered).size ? "repeated" : null;
  }

  skip({ line, sheet }: Place, reason: RosterReason, text: string): void {
    const { skipped } = this.#roster;
    if (skipped.length < MOST_NOTES) skipped.push({ line, sheet, reason, text: [...text].slice(0, 60).join("") });
  }

  finish(): Roster {
    if (!this.#roster.people.length) throw new Refusal("invalid_request", NOBODY);
    return this.#roster;
  }
}
