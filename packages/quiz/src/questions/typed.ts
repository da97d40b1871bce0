import type { TypedQuestion } from "./types.ts";

/** Endings that British and American English spell differently with the same number of letters. */
const VARIANTS: [RegExp, string][] = [
  [/([iy])s(?=e[dr]?$|ation$|ing$)/, "$1z"],
  [/([iy])z(?=e[dr]?$|ation$|ing$)/, "$1s"],
  [/re$/, "er"],
  [/er$/, "re"],
  [/ce$/, "se"],
  [/se$/, "ce"],
  [/^grey$/, "gray"],
  [/^gray$/, "grey"],
];

/** What is left of a typed answer once the keyboard's doings are undone: case, wide letters, curly quotes, spaces. */
function plain(text: string): string {
  const folded = text.normalize("NFKC").toLowerCase().replace(/[‘’`]/g, "'");
  return folded
    .replace(/[.,!?。]/g, "")
    .replace(/[\s-]+/g, " ")
    .trim();
}

const withoutAccents = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "");

/** The spellings, and then each without its accents, which few keyboards have. */
export function typedForms(spellings: string[]): string[] {
  return [...new Set([...spellings, ...spellings.map(withoutAccents)])];
}

export function isAccepted(question: Pick<TypedQuestion, "accepted">, typed: string): boolean {
  const readings = typedForms([plain(typed)]);
  return question.accepted.some((answer) => readings.includes(plain(answer)));
}

/** Patterns such as `not only ... but also` and `help sb. with sth.` have no one way to be typed. */
export function canType(word: string): boolean {
  return /^[A-Za-zÀ-ÿ][A-Za-zÀ-ÿ'’ .,!?-]+$/.test(word) && !/\.\.|\b(?:sb|sth)\b|\bone['’]s/.test(word);
}

export function hintFor(word: string): string {
  return word.charAt(0) + word.slice(1).replace(/\p{L}/gu, "_");
}

/** What the word's other spellings would be, if it has any. */
export function variantsOf(word: string): string[] {
  return VARIANTS.filter(([ending]) => ending.test(word)).map(([ending, other]) => word.replace(ending, other));
}
