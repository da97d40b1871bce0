export { tidy } from "@taoyuan/protocol/wordlists";

export const HAN = /\p{Script=Han}/u;
const LATIN = /[A-Za-z]/;
/** Signs that phonetics have and spelling has not, and those that people type in their place: ∫ ә Λ ∧. */
export const IPA = /[\u0250-\u02af\u02c8\u02cc\u02d0æðŋθε∫\u04d9\u01dd\u039b∧]/;

const PARTS = "n|v|vt|vi|a|ad|adj|adv|prep|conj|pron|num|art|int|interj|aux|abbr|det|modal|phr|pl|excl";
/** The source of a pattern for "n.", "vt." and the like. */
export const PART_OF_SPEECH = `(?:${PARTS})[.．]`;
/** The same for "noun", "phrasal verb" and the like. */
export const PART_IN_FULL =
  "(?:(?:phrasal|modal|auxiliary) verb|(?:plural|proper) noun|noun|verb|adjective|adverb|preposition|pronoun|conjunction|determiner|interjection|exclamation|numeral|abbreviation|idiom|phrase)";
export const ONLY_PARTS_OF_SPEECH = new RegExp(
  `^[(（]?(?:(?:${PART_IN_FULL}|${PARTS}|(?:名|动|形容|副|介|连|代|数|冠|感叹)词|短语)(?![a-z])[.．&/,，;；、\\s]*)+[)）]?$`,
  "i",
);
/** "n.", "(vt. & vi.)": unlike "noun" and 名词, these are never a meaning. */
export const ONLY_SHORT_PARTS = new RegExp(`^[(（]?(?:${PART_OF_SPEECH}[&/,，;；\\s]*)+[)）]?$`);
export const STARTS_WITH_PART = new RegExp(`^\\s*(?:${PART_OF_SPEECH}|${PART_IN_FULL}\\b)`);

/** "Unit 3", "第二课" and the like, which divide a list. */
export const SECTION =
  /^(?:#|\/\/)|^[^a-z]*(?:(?:starter )?unit|lesson|module|chapter|(?:word ?)?list|day|week|part|section|grade)\s*\d|^第[\d一二三四五六七八九十]+(?:单元|[课章节])(?:\s|$)/i;

/** Such a heading, a sheet's name or a cell, where it is more than a comment. "U3" is one too. */
export const namesUnit = (text: string): boolean =>
  SECTION.test(text.replace(/^[#/\s]+/, "")) || /^U\d\d?$/i.test(text);

export const isChinese = (text: string): boolean => HAN.test(text);
export const isEnglish = (text: string): boolean => LATIN.test(text) && !HAN.test(text);

/** "12", "3-07", "U1-04": what counts rows, days or pages. */
export const isCounter = (text: string): boolean => /^[\d\s.、()/:%-]+$|^[a-z]{0,3}[-_.#]?\d[\d._-]*$/i.test(text);

const ANY_PART = new RegExp(`\\b${PART_OF_SPEECH}`, "g");

/** Chinese with no English in it but parts of speech: a meaning, or a note, and not a word to learn. */
export const isOnlyChinese = (text: string): boolean => HAN.test(text) && !LATIN.test(text.replace(ANY_PART, ""));

/** Without its remarks in round brackets. */
export const withoutRemarks = (text: string): string => text.replace(/[(（][^()（）]*[)）]/g, "");
