// The source packages read afresh and plainly, so that the tests do not trust the code that they check.
import { readFileSync } from "node:fs";
import { readContent } from "@taoyuan/quiz/testing/library";
import { ECDICT, WORDNET } from "../files.ts";

const lines = readFileSync(ECDICT, "latin1").split("\n");
const headword = (line) => line.slice(0, line.indexOf(","));

export const headwords = new Set(lines.map((line) => headword(line).toLowerCase()));

const listed = new Set(
  readContent("dictionary.tsv")
    .toString()
    .split("\n")
    .map((line) => line.split("\t")[0]),
);
const rows = new Map(
  lines
    .filter((line) => listed.has(headword(line)))
    .map((line) => [headword(line), Buffer.from(line, "latin1").toString()]),
);
const synsets = new Map();
for (const line of readFileSync(WORDNET, "utf8").split("\n")) {
  const [key, offset] = line.split(" ");
  const [lemma, type = ""] = key.replaceAll("_", " ").split("%");
  synsets.set(lemma, [...(synsets.get(lemma) ?? []), `${type[0] === "5" ? "3" : type[0]}:${offset}`]);
}

/** The senses in a text that are nothing but Chinese. */
export function chineseSenses(text) {
  return text
    .split(/[,;，；"]|\\n|\b[a-z]+\. |\[[^\]]*\] /)
    .flatMap((piece) => piece.trim().match(/^[\u4e00-\u9fff]+$/) ?? []);
}

const known = new Map();

/** All of a word's senses in ECDICT, and its synsets in WordNet. */
export function sensesAndSynsets(word) {
  if (!known.has(word))
    known.set(word, [...chineseSenses(rows.get(word) ?? ""), ...(synsets.get(word.toLowerCase()) ?? [])]);
  return known.get(word);
}
