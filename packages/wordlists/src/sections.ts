import type { RowNote } from "@taoyuan/protocol/wordlists";
import { namesUnit } from "./patterns.ts";

/** `first` is the place of its first entry. A section without a name is in no unit. */
type Section = { name: string; first: number; heading?: RowNote };

/** The headings and sheets that divide a list into units, as "Unit 1" and "Unit 2" do. */
export class Sections {
  readonly #all: Section[] = [];
  #sheet: string | undefined;

  /** Tells apart a word that comes again under a later heading. */
  get mark(): string {
    return this.#all.length > 1 ? (this.#all.at(-1)?.name ?? "") : "";
  }

  enter(sheet: string | undefined, first: number): void {
    if (sheet === this.#sheet) return;
    this.#sheet = sheet;
    this.#open({ name: sheet && namesUnit(sheet) ? sheet : "", first });
  }

  head(heading: RowNote, first: number): void {
    const name = heading.text.replace(/^[#/\s]+/, "");
    if (namesUnit(name)) this.#open({ name, first, heading });
  }

  /** Each with the place after its last entry. One heading alone is the list's title, and divides nothing. */
  close(size: number): (Section & { end: number })[] {
    const spans = this.#all.map((section, place) => ({ ...section, end: this.#all[place + 1]?.first ?? size }));
    const units = spans.filter(({ name, first, end }) => name && first < end);
    return new Set(units.map(({ name }) => name)).size > 1 ? units : [];
  }

  #open(section: Section): void {
    const last = this.#all.at(-1);
    const isEmpty = last?.first === section.first;
    // A unit's own parts, such as its lessons, don't take its place.
    const isUnit = (name = ""): boolean => /unit|单元|^u\d/i.test(name);
    if (section.heading && isUnit(last?.name) && !isUnit(section.name)) return;
    if (isEmpty) this.#all.pop();
    this.#all.push(section);
  }
}
