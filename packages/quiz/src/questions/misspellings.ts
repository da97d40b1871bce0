import type { Random } from "@taoyuan/game";

export interface Speller {
  /** It may also claim a few strings that are not words. */
  isWord(text: string): boolean;
  /** Whether common words have these three letters in a row. A space stands for a word's edge. */
  isUsual(letters: string): boolean;
}

interface Slip {
  place: number;
  letter: string;
}

/** What may be written in place of a letter. */
type Letters = (letter: string) => string;

interface Tier {
  letters: Letters;
  /** Whether the result must have only runs of letters that common words have. */
  looksEnglish: boolean;
}

const VOWELS = "aeiou";
const CONSONANTS = "bcdfghjklmnpqrstvwxyz";
/** What a learner writes for each letter, by its sound or its shape. */
const CONFUSED: Record<string, string> = {
  a: "eou",
  b: "dp",
  c: "skt",
  d: "tb",
  e: "aio",
  f: "v",
  g: "jk",
  i: "eyau",
  j: "g",
  k: "c",
  l: "r",
  m: "n",
  n: "m",
  o: "aue",
  p: "b",
  q: "ck",
  r: "l",
  s: "cz",
  t: "d",
  u: "oaei",
  v: "fw",
  w: "v",
  x: "sc",
  y: "ie",
  z: "s",
};

/** Letters that can stand for the same sound, so that the phonetic does not settle the question. */
const SOUND_ALIKE = ["aeo", "eia", "iy", "oua", "ck", "cs", "sz", "gj"];

const soundAlike = (letter: string): string =>
  [...new Set(SOUND_ALIKE.filter((set) => set.includes(letter)).join(""))].join("");
const confused = (letter: string): string => CONFUSED[letter] ?? "";
const sameClass = (letter: string): string => (VOWELS.includes(letter) ? VOWELS : CONSONANTS);
const anyLetter = (): string => VOWELS + CONSONANTS;

const plausible = (letters: Letters): Tier => ({ letters, looksEnglish: true });
const anyhow = (letters: Letters): Tier => ({ letters, looksEnglish: false });

// Kinds of slip, from the most believable down. Most neighbours of a short word are words, so it needs the later ones.
const SHORT_TIERS = [soundAlike, confused, sameClass].map(plausible);
const LONG_TIERS = [
  plausible(soundAlike),
  plausible(confused),
  anyhow(soundAlike),
  anyhow(confused),
  plausible(sameClass),
  anyhow(anyLetter),
];

/** A word this long always has misspellings. A shorter one is asked only if it has believable ones. */
const isLong = (word: string): boolean => /[a-z]{4}/.test(word);

const apply = (word: string, { place, letter }: Slip): string => word.slice(0, place) + letter + word.slice(place + 1);

function looksEnglishAround(word: string, place: number, speller: Speller): boolean {
  const padded = ` ${word.toLowerCase().replace(/[^a-z]/g, " ")} `;
  for (let start = Math.max(0, place - 1); start <= Math.min(place + 1, padded.length - 3); start++) {
    if (!speller.isUsual(padded.slice(start, start + 3))) return false;
  }
  return true;
}

/** Learners rarely swap a silent e, or write c, j or z where English never gives them that sound. */
function isNatural(word: string, { place, letter }: Slip): boolean {
  const [original, next = ""] = word.slice(place);
  if (original === "e" && !next) return false;
  if (letter === "j" || (letter === "c" && original === "s")) return /[eiy]/.test(next);
  return !(letter === "z" && /[hcpt]/.test(next));
}

function slipsOf(word: string, letters: Letters): Slip[] {
  const slips: Slip[] = [];
  for (const { 0: original, index: place } of word.matchAll(/[a-z]/g)) {
    for (const letter of letters(original)) if (letter !== original) slips.push({ place, letter });
  }
  return slips;
}

/**
 * The word with one letter changed, with another, and with both, none of them a word; or null if there are none such.
 * Each letter at the two places is then in two of the four options, so counting letters reveals nothing.
 */
export function misspellings(word: string, speller: Speller, random: Random | null): string[] | null {
  for (const { letters, looksEnglish } of isLong(word) ? LONG_TIERS : SHORT_TIERS) {
    const fits = (text: string, { place }: Slip): boolean =>
      (!looksEnglish || looksEnglishAround(text, place, speller)) && !speller.isWord(text);
    const all = slipsOf(word, letters).filter((slip) => letters === anyLetter || isNatural(word, slip));
    const earlier: Slip[] = [];
    for (const slip of random?.shuffled(all) ?? all) {
      const once = apply(word, slip);
      if (!fits(once, slip)) continue;
      const other = earlier.find((first) => first.place !== slip.place && fits(apply(once, first), first));
      if (other) return [once, apply(word, other), apply(once, other)];
      earlier.push(slip);
    }
  }
  return null;
}

export function canMisspell(word: string, speller: Speller): boolean {
  if (!/^[A-Za-z][A-Za-z'-]{2,}$/.test(word)) return false;
  return isLong(word) || misspellings(word, speller, null) !== null;
}
