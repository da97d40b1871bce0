import { readFileSync } from "node:fs";

export const content = (name: string) =>
  JSON.parse(readFileSync(new URL(`../../dist/content/${name}`, import.meta.url), "utf8"));
const bare = (verse: string): string => verse.replace(/[，。？！；：]/g, " ");

/** What a well-read pupil knows: which lines go together, and what the first grade's words mean. */
export function belongTogether(): (cue: string, option: string) => boolean {
  const poems: { sentences: string[] }[] = content("banks/tang.json").poems;
  const words: { word: string; meaning: string }[] = content("banks/grade1.json").entries;
  const verse = bare(poems.map(({ sentences }) => sentences.join("")).join("\n"));
  return (cue, option) =>
    verse.includes(bare(`${cue} ${option}`)) ||
    verse.includes(bare(`${option} ${cue}`)) ||
    words.some(({ word, meaning }) => word === cue && meaning.split(/[\s；，]+/).includes(option.split("；")[0] ?? ""));
}

/** Runs in the page. The cue and then the options of the question that takes an answer now, if one does. */
export function openQuestion(): string[] | null {
  const texts = [...document.querySelectorAll('main [aria-disabled="false"] > :nth-child(2)')];
  const cue = document.querySelector("main h2")?.textContent ?? "";
  return texts.length && !document.querySelector("[data-settling]")
    ? [cue, ...texts.map(({ textContent }) => textContent ?? "")]
    : null;
}
