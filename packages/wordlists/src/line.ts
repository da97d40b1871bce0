import type { Entry } from "@taoyuan/protocol/wordlists";
import { HAN, IPA, PART_IN_FULL, PART_OF_SPEECH, withoutRemarks } from "./patterns.ts";
import { findPhonetic } from "./phonetics.ts";
import { LONGEST_ENTRY } from "./rows.ts";

const SEPARATOR = /\t|\s[-–—=|]+\s|[:：=＝|→]|——|--|->|_{2,}|\.{5,}|[…·]{3,}/;
const PART = new RegExp(`(?:^|[\\s,，])[(（]?(?:(?:n|v|vt|vi|adj|adv) ?[&/] ?){0,3}${PART_OF_SPEECH}(?![a-z]\\.)`);
const FULL_PART = new RegExp(
  `(?<=\\S)(?:(\\s{2,}|\\s*[(（])|\\s)${PART_IN_FULL}\\b(?=[\\s.,:)）(（[]|\\p{Script=Han})`,
  "u",
);
/** What opens the Chinese, and so belongs to it: "(使)", "“劳驾”", "……的", the T of "T恤", and an "adj" with no dot. */
const LEAD_IN =
  /(?:\s(?:(?:n|v|vt|vi|adj|adv|prep|conj|pron)[&/]?){1,3}\s*|\s\(phr v\)\s*|\s[A-Z\d]{1,4}|[(（[［【<〈《“‘]+|\[[^\]]*\]\s*|\s["…]+|\s\.{3,})$/;

/** What may stand between a word and its meaning: punctuation, arrows, and rules or dots that lead the eye. */
const GAP = "[\\s,，;；:：=＝|–—→]|[-=]>|-{2,}(?!-)|_{2,}(?!_)|\\.{5,}(?!\\.)|[…·]{3,}(?![…·])";
const LEADING = new RegExp(`^(?:${GAP}|[>#@]|\\*\\s|-(?![a-z\\d]))+`, "i");
const TRAILING = new RegExp(`(?:${GAP}|[/@]|(?<=\\s)-(?![->])|(?<=\\s|[a-z]{2})#)+$`, "i");

const trimmed = (text: string): string => text.replace(LEADING, "").replace(TRAILING, "");

/** Where "noun" or the like starts the meaning. In "proper noun 专有名词" it is part of the term. */
function partInFull(text: string, english: string): number {
  const found = FULL_PART.exec(text);
  if (!found || found.index >= english.length) return -1;
  const setApart = found[1] !== undefined;
  const rest = english.slice(found.index + found[0].length);
  const leadsChinese = english !== text && !/[a-z]/i.test(withoutRemarks(rest)) && !/[词詞语語]/.test(text);
  return setApart || leadsChinese ? found.index : -1;
}

/** Where the meaning begins: at a separator, a part of speech or the Chinese, whichever is first. */
function meaningStart(text: string): number {
  const han = text.search(HAN);
  const english = han < 0 ? text : text.slice(0, han);
  const lead = han < 0 ? -1 : english.search(LEAD_IN);
  // The Chinese may come partway through a remark, as in "worse (bad的比较级)".
  const remark = han < 0 ? -1 : english.search(/[(（][^()（）]*$/);
  const starts = [english.search(SEPARATOR), english.search(PART), partInFull(text, english), lead, remark, han];
  const found = starts.filter((index) => index >= 0);
  const gap = text.search(/\s{2,}/);
  return found.length ? Math.min(...found) : gap < 0 ? text.length : gap;
}

/** Splits "word [phonetic] meaning", where the phonetic is optional. The word or the meaning may come out empty. */
export function splitLine(line: string): Entry {
  const text = line
    .trim()
    .replace(/\*\*/g, "")
    .replace(/ {3,}/g, "  ")
    .replace(/^"([^"]*)" ?: ?"([^"]*)",?$/, "$1\t$2");
  if (text.length > LONGEST_ENTRY)
    return { word: text.slice(0, text.search(/\s|\p{Script=Han}/u)), phonetic: "", meaning: text };
  const found = findPhonetic(text);
  if (found) {
    const start = meaningStart(found.before);
    const meaning = `${trimmed(found.before.slice(start))} ${trimmed(found.after)}`.trim();
    return { word: trimmed(found.before.slice(0, start)), phonetic: found.phonetic, meaning };
  }
  const bare = [...text.matchAll(/(?<=\s)\S+/g)].find(([token]) => IPA.test(token) && !HAN.test(token));
  if (bare && !/\p{Script=Han}|[(（][^)）]*$/u.test(text.slice(0, bare.index))) {
    const meaning = trimmed(text.slice(bare.index + bare[0].length));
    return { word: trimmed(text.slice(0, bare.index)), phonetic: bare[0], meaning };
  }
  const start = meaningStart(text);
  const meaning = trimmed(text.slice(start)).replace(/^[(（]([^()（）]*\p{Script=Han}[^()（）]*)[)）]$/u, "$1");
  return { word: trimmed(text.slice(0, start)), phonetic: "", meaning };
}
