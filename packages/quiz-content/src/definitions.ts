import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ListRow } from "@taoyuan/quiz/questions";
import { WORDNET } from "./files.ts";

/** By the number that WordNet's index gives each part of speech. */
const PARTS = [
  { number: "1", pos: "n", file: "data.noun" },
  { number: "2", pos: "v", file: "data.verb" },
  { number: "3", pos: "adj", file: "data.adj" },
  { number: "5", pos: "adj", file: "data.adj" },
  { number: "4", pos: "adv", file: "data.adv" },
];
const PLAIN = /^[a-z][a-z ,'-]{11,69}$/;
const NOT_FOR_CLASS = /sex|offensive|obscen|slang|vulgar|genital|kill|murder|alcohol|drug|race|racial/;

/** WordNet's definition of each word's most used sense, where that is short and plain. */
export function definitionsOf(words: string[]): ListRow[] {
  const wanted = new Set(words);
  const files = new Map(PARTS.map(({ file }) => [file, readFileSync(join(dirname(WORDNET), file))]));
  const best = new Map<string, { uses: number; pos: string; gloss: string }>();
  for (const line of readFileSync(WORDNET, "utf8").split("\n")) {
    const [word = "", rest = ""] = line.split("%");
    if (!wanted.has(word)) continue;
    const part = PARTS.find(({ number }) => number === rest[0]);
    const [, offset = 0, , uses = 0] = rest.split(" ").map(Number);
    const data = part && files.get(part.file);
    if (!part || !data || uses <= (best.get(word)?.uses ?? 0)) continue;
    const [, gloss = ""] = data.toString("latin1", offset, data.indexOf("\n", offset)).split(" | ");
    best.set(word, { uses, pos: part.pos, gloss: gloss.replace(/;.*/, "").trim() });
  }
  return [...best]
    .filter(([word, { gloss }]) => PLAIN.test(gloss) && !NOT_FOR_CLASS.test(gloss) && !gloss.includes(word))
    .map(([word, { pos, gloss }]) => ({ word, meaning: `${pos}. ${gloss}`, defined: true }));
}
