// Lists whose words and meanings are on lines of their own, in another order than each meaning under its word.
import { type Collector, joinSenses } from "./collector.ts";
import { namesExample, type Role, roleOf, unitRank } from "./headers.ts";
import { isEnglish, isOnlyChinese } from "./patterns.ts";
import { type Row, share } from "./rows.ts";

export type Line = { row: Row; text: string };

const LABELLED = /^([^:：]{1,20})[:：](.*)/;
const INITIALS: Record<string, Role> = { Q: "word", A: "meaning" };

/** "单词：apple", then "释义：苹果"; or "Q:" and "A:". Returns whether the lines are like that. */
export function readLabelled(lines: Line[], list: Collector): boolean {
  const fields = lines.map(({ row, text }) => {
    const [, label = "", value = ""] = LABELLED.exec(text) ?? [];
    return { row, text, label, value, role: Object.hasOwn(INITIALS, label) ? INITIALS[label] : roleOf(label) };
  });
  const count = (wanted: Role): number => fields.filter(({ role }) => role === wanted).length;
  if (count("word") < 2 || count("meaning") < 2 || share(fields, ({ role }) => Boolean(role)) < 0.6) return false;

  const starts = fields.flatMap(({ role }, place) => (role === "word" ? [place] : []));
  for (const { row, text } of fields.slice(0, starts[0])) list.skip(row, "heading", text);
  for (const [place, start] of starts.entries()) {
    const [first, ...rest] = fields.slice(start, starts[place + 1]);
    const all = (wanted: Role): string[] => rest.filter(({ role }) => role === wanted).map(({ value }) => value);
    const meaning = `${all("part").join(" ")} ${joinSenses(all("meaning"))}`;
    const examples = rest.filter(({ label }) => namesExample(label));
    const unit = rest.find(({ label }) => unitRank(label) >= 0);
    const extras = { unit: unit?.value, example: examples.map(({ value }) => value).join(" ") };
    if (first) list.add(first.row, { word: first.value, phonetic: all("phonetic")[0] ?? "", meaning, ...extras });
    for (const field of rest.filter((each) => each !== unit && !examples.includes(each))) {
      if (!field.role || field.role === "aside") list.skip(field.row, "heading", field.text);
    }
  }
  return true;
}

/** All the words, and then all their meanings, as two columns come out of a PDF. Returns whether they are so. */
export function readHalves(lines: Line[], list: Collector): boolean {
  const half = lines.length / 2;
  const fits = ({ text }: Line, place: number): boolean => (place < half ? isEnglish(text) : isOnlyChinese(text));
  if (half < 2 || !Number.isInteger(half) || !lines.every(fits)) return false;
  for (const [place, { row, text }] of lines.slice(0, half).entries()) {
    list.add(row, { word: text, phonetic: "", meaning: lines[half + place]?.text ?? "" });
  }
  return true;
}
