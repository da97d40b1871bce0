import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { ECDICT } from "./files.ts";

export interface EcdictRow {
  word: string;
  phonetic: string;
  translation: string;
  /** The exams whose lists hold the word. */
  tags: string[];
  /** Its place by frequency, or Infinity. */
  rank: number;
  /** The word of which this is a plural or another form. */
  lemma: string | null;
}

const TAGGED = /,(?:zk|gk|cet4|cet6|ky|ielts|toefl|gre)[a-z46 ]*,\d*,\d*,/;

function toRow([
  word = "",
  phonetic = "",
  ,
  translation = "",
  ,
  ,
  ,
  tag = "",
  bnc,
  frq,
  exchange = "",
]: string[]): EcdictRow {
  const tags = tag.split(" ").filter(Boolean);
  const lemma = /(?:^|\/)0:([^/]+)/.exec(exchange)?.[1] ?? word;
  const rank = Number(frq) || Number(bnc) || Number.POSITIVE_INFINITY;
  return { word, phonetic, translation, tags, rank, lemma: lemma === word ? null : lemma };
}

/** Every headword without a space, and the rows that belong to an exam's list or are `wanted`. */
export function readEcdict(wanted: ReadonlySet<string>): { headwords: string[]; rows: EcdictRow[] } {
  // Parsing all 66 MB would take several times as long. A row is one line, so the few needed are picked out undecoded.
  const lines = readFileSync(ECDICT, "latin1").split("\n").slice(1);
  const headwords: string[] = [];
  const picked: string[] = [];
  for (const line of lines) {
    const word = line.slice(0, line.indexOf(","));
    if (!word.includes(" ")) headwords.push(word);
    if (wanted.has(word) || TAGGED.test(line)) picked.push(line);
  }
  return { headwords, rows: parse(Buffer.from(picked.join("\n"), "latin1")).map(toRow) };
}
