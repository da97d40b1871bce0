import type { Entry } from "@taoyuan/protocol/wordlists";
import { HAN, IPA, PART_OF_SPEECH } from "./patterns.ts";
import { findPhonetic } from "./phonetics.ts";

const SEPARATOR = /\t|\s[-–—=|]+\s|[:：=＝|]|——|--/;
const PART = new RegExp(`(?:^|[\\s,，])[(（]?${PART_OF_SPEECH}(?![a-z]\\.)`);
/** What opens the Chinese, and so belongs to it: "(使)", "“劳驾”", "……的", the T of "T恤", and an "adj" with no dot. */
const LEAD_IN =
  /(?:\s(?:n|v|vt|vi|adj|adv|prep|conj|pron)\s*|\s[A-Z\d]{1,4}|[(（[［【<〈《“‘]+|\[[^\]]*\]\s*|\s["…]+|\s\.{3,})$/;

const trimmed = (text: string): string =>
  text.replace(/^(?:[\s,，;；:：=＝|]|[–—]|--|-(?![a-z\d]))+|(?:[\s,，;；:：=＝|—–]|\s-+|--)+$/gi, "");

/** Where the meaning begins: at a separator, a part of speech or the Chinese, whichever is first. */
function meaningStart(text: string): number {
  const han = text.search(HAN);
  const english = han < 0 ? text : text.slice(0, han);
  const lead = han < 0 ? -1 : english.search(LEAD_IN);
  const found = [english.search(SEPARATOR), english.search(PART), lead, han].filter((index) => index >= 0);
  const gap = text.search(/\s{2,}/);
  return found.length ? Math.min(...found) : gap < 0 ? text.length : gap;
}

/** Splits "word [phonetic] meaning", where the phonetic is optional. The word or the meaning may come out empty. */
export function splitLine(line: string): Entry {
  const text = line.trim().replace(/\*\*/g, "");
  const found = findPhonetic(text);
  if (found) {
    const start = meaningStart(found.before);
    const meaning = `${trimmed(found.before.slice(start))} ${trimmed(found.after)}`.trim();
    return { word: trimmed(found.before.slice(0, start)), phonetic: found.phonetic, meaning };
  }
  const bare = [...text.matchAll(/(?<=\s)\S+/g)].find(([token]) => IPA.test(token) && !HAN.test(token));
  if (bare && !HAN.test(text.slice(0, bare.index))) {
    const meaning = trimmed(text.slice(bare.index + bare[0].length));
    return { word: trimmed(text.slice(0, bare.index)), phonetic: bare[0], meaning };
  }
  const start = meaningStart(text);
  return { word: trimmed(text.slice(0, start)), phonetic: "", meaning: trimmed(text.slice(start)) };
}
