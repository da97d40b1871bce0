import { HAN, IPA } from "./patterns.ts";

const BRACKETED = /(?:[英美]式?[:：]?\s*)?(?:[[［【]([^[\]［］【】]{1,100})[\]］】]|\/([^/]{1,100})\/)/g;

/** "[neɪm]" and "[pen]" are sounds; "[C]", "[pl.]" and "[美]" are labels. */
function soundsLike(inside: string): boolean {
  return !HAN.test(inside) && (IPA.test(inside) || /^[a-z'ˊ`:,()? -]{2,}$/.test(inside.trim()));
}

/** The first phonetic in brackets or slashes, with the text on each side. A second one right after it is left out. */
export function findPhonetic(text: string): { before: string; phonetic: string; after: string } | null {
  let found: ReturnType<typeof findPhonetic> = null;
  for (const match of text.matchAll(BRACKETED)) {
    const inside = match[1] ?? match[2] ?? "";
    const before = text.slice(0, match.index);
    const after = text.slice(match.index + match[0].length);
    if (found) {
      if (soundsLike(inside) && !/[^\s,，;；]/.test(text.slice(text.length - found.after.length, match.index))) {
        found.after = after;
      }
      break;
    }
    if (HAN.test(before)) break;
    // "he/she/it" and "a / b / c" offer a choice of words.
    const isChoice =
      match[2] !== undefined && !IPA.test(inside) && (/\w$/.test(before) || /^\s*[a-z]+(?![a-z.])/i.test(after));
    if (soundsLike(inside) && !isChoice) found = { before, phonetic: inside.trim(), after };
  }
  return found;
}

/** A phonetic's cell without its brackets or slashes. */
export function barePhonetic(cell: string): string {
  return cell.replace(BRACKETED, (_, square?: string, slashed?: string) => (square ?? slashed ?? "").trim());
}

export function isPhonetic(cell: string): boolean {
  const bare = barePhonetic(cell);
  return (
    !HAN.test(bare) && (IPA.test(cell) || (bare !== cell && /^[[［【/英美]/.test(cell)) || /^'\w|\w[:?]\w/.test(cell))
  );
}
