export const HAN = /\p{Script=Han}/u;
const LATIN = /[A-Za-z]/;
/** Signs that phonetics have and spelling has not. */
export const IPA = /[\u0250-\u02af\u02c8\u02cc\u02d0æðŋθε]/;

const PARTS = "n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|abbr|det|modal|phr|pl|excl";
/** The source of a pattern for "n.", "vt." and the like. */
export const PART_OF_SPEECH = `(?:${PARTS})[.．]`;
export const ONLY_PARTS_OF_SPEECH = new RegExp(
  `^(?:(?:${PARTS}|noun|verb|adjective|adverb|preposition|pronoun|phrase|(?:名|动|形容|副|介|连|代|数|冠|感叹)词|短语)(?![a-z])[.．&/,，;；、\\s]*)+$`,
  "i",
);

/** "Unit 3", "第二课" and the like, which divide a list. */
export const SECTION =
  /^(?:#|\/\/)|^[^a-z]*(?:unit|lesson|module|chapter|(?:word ?)?list|day|week|part|section|grade)\s*\d|^第[\d一二三四五六七八九十]+(?:单元|[课章节])(?:\s|$)/i;

/** Stays on one line, and holds nothing that Postgres can't store or that a terminal would obey. */
export function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .replace(/\p{Cc}/gu, "")
    .replace(/\p{Cs}/gu, "\ufffd")
    .trim();
}

export const isChinese = (text: string): boolean => HAN.test(text);
export const isEnglish = (text: string): boolean => LATIN.test(text) && !HAN.test(text);

const ANY_PART = new RegExp(`\\b${PART_OF_SPEECH}`, "g");

/** Chinese with no English in it but parts of speech: a meaning, or a note, and not a word to learn. */
export const isOnlyChinese = (text: string): boolean => HAN.test(text) && !LATIN.test(text.replace(ANY_PART, ""));
