// What lists put beside a word that is not the word.
import type { Entry } from "@taoyuan/protocol/wordlists";
import { HAN, isEnglish, PART_IN_FULL, PART_OF_SPEECH } from "./patterns.ts";

const STARS = "[*＊★☆△▲◆◇※✦]";
const BEFORE = new RegExp(`^(?:\\d{1,5}(?:[.．、)）]\\s*)(?=[A-Za-z]{2}|${STARS}))?(?:${STARS}+\\s*(?=[A-Za-z(]))?`);
const AFTER = new RegExp(`(?<=[A-Za-z.)]{2})\\s*(?:(?:${STARS}|[(（][1-9][)）]|[①-⑨]|(?<=[a-z]{3})[¹²³⁴])\\s*)+$`);
const PARTS = `(?:${PART_OF_SPEECH}[&/, ]*)+`;
const PART_AFTER = new RegExp(`(?<=\\S)(?: ?[(（](?:${PARTS}|${PART_IN_FULL}|n|v|adj|adv)[)）]| ${PARTS})$`);
const WIDE_LETTERS = /[Ａ-Ｚａ-ｚ]+/g;
const REMARK = /[(（][^()（）]*[)）]/g;

/** The word without its number and level stars, and the Chinese notes and part of speech, which start its meaning. */
export function bareWord(text: string): { word: string; notes: string[] } {
  const notes: string[] = [];
  const take = (note: string): string => {
    notes.push(note.trim());
    return "";
  };
  const noted = text
    .replace(WIDE_LETTERS, (letters) => letters.normalize("NFKC"))
    .replace(REMARK, (remark) => (HAN.test(remark) ? take(remark) : remark));
  if (!isEnglish(noted)) return { word: text, notes: [] };
  const word = noted.trim().replace(BEFORE, "").replace(AFTER, "").replace(PART_AFTER, take).replace(AFTER, "");
  return { word: word.replace(/ +/g, " ").trim(), notes };
}

const NUMBERED = /^([a-z][a-z'-]+ |[a-z][a-z'-]{2,})(\d+)$/;
const NUMERALS = "〇一二三四";

/** The number of "seal 2" tells homographs apart. That of "grade 2" is in its meaning too. */
function countsHomographs(number: string, meaning: string): boolean {
  const numeral = number === "0" ? undefined : NUMERALS[Number(number)];
  return numeral !== undefined && !new RegExp(`${number}|第${numeral}|${numeral}[年班级号]`).test(meaning);
}

/** Drops homograph numbers, except from a word that has any other kind of number somewhere in the list. */
export function dropHomographNumbers(entries: Entry[]): void {
  const numbered = entries.flatMap((entry) => {
    const [, word, number] = NUMBERED.exec(entry.word) ?? [];
    return word && number ? [{ entry, word: word.trim(), counts: countsHomographs(number, entry.meaning) }] : [];
  });
  const kept = new Set(numbered.filter(({ counts }) => !counts).map(({ word }) => word));
  for (const { entry, word } of numbered) if (!kept.has(word)) entry.word = word;
}
