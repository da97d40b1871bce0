import { limits, type Text } from "@taoyuan/protocol";
import { strings } from "./strings.ts";

const LONGEST_WORD = 30;

/** The words of a list as people type or paste one. A phrase keeps its spaces. */
export function readWords(typed: string): string[] {
  return [...new Set(typed.split(/[\n\r\t,，、;；]/).map((word) => word.trim()))].filter(Boolean);
}

export function wordsProblem(words: string[]): Text | null {
  const long = words.map((word) => [...word]).find(({ length }) => length > LONGEST_WORD);
  if (long) return strings.switches.wordTooLong(long.slice(0, 10).join(""), LONGEST_WORD);
  return words.length > limits.blockedWords ? strings.switches.tooManyWords(limits.blockedWords) : null;
}
