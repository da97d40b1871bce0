import type { HeroInfo } from "@taoyuan/protocol/duel";

/** The ways to read each character of a Chinese name, in letters without tones. */
export type Reader = (name: string) => string[][];

/** A name as its syllables or words, each with the ways to type it. */
type Spelling = string[][];

/** Lower case without accents, and with ü as the v that a pinyin keyboard has for it. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/u\u0308/g, "v")
    .replace(/\p{M}/gu, "");
}

const wordsOf = (text: string): string[] => plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Lü is typed as lv or as lu. */
const waysToType = (word: string): string[] => [word, word.replace(/^([ln])v/, "$1u")];

/** Whether `typed` is the beginnings of the parts from `at` on, one after another. */
function spells(typed: string, parts: Spelling, at: number): boolean {
  if (typed === "") return true;
  const ways = parts[at] ?? [];
  for (let length = 1; length <= typed.length && ways.some((way) => way.startsWith(typed.slice(0, length))); length++)
    if (spells(typed.slice(length), parts, at + 1)) return true;
  return false;
}

/**
 * Whether a search names this hero: by characters, pinyin, initials, the English name or any mix, from any syllable on.
 * Until there is a `read`er, the English name and the id stand in for pinyin.
 */
export function namesHero(search: string, { id, name }: Pick<HeroInfo, "id" | "name">, read: Reader | null): boolean {
  const typed = wordsOf(search).join("");
  if (typed === "") return search.trim() === "";
  const readings = read?.(name.zh) ?? [];
  const chinese = [...name.zh].flatMap((character, at) =>
    wordsOf(character).map((itself) => [itself, ...(readings[at] ?? []).map(plain).flatMap(waysToType)]),
  );
  const spellings = [chinese, wordsOf(name.en).map(waysToType), wordsOf(id).map(waysToType)];
  return spellings.some((parts) => parts.some((_, at) => spells(typed, parts, at)));
}
