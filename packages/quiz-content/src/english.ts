import { type DictionaryEntry, writeMeaning } from "@taoyuan/quiz/formats";
import type { ListEntry } from "@taoyuan/quiz/questions";
import { type EcdictRow, readEcdict } from "./ecdict.ts";
import { readTable } from "./files.ts";
import { cleanPhonetic } from "./phonetic.ts";
import { rankSenses, readTranslation } from "./senses.ts";
import { readWordnet } from "./wordnet.ts";

export interface English {
  dictionary: DictionaryEntry[];
  headwords: string[];
  usualLetters: string[];
  /** An exam's words, the most frequent first. */
  tagged(tag: string): string[];
}

const LEFT_OUT = "-";
const USUAL_IN_WORDS = 4;

function table(name: string): Map<string, string> {
  return new Map(readTable(name).map(([word = "", value = ""]) => [word, value]));
}

/** A plural, past tense or the like that has no life of its own, as `goods` and `interesting` have. */
function isMereForm({ lemma, translation, rank }: EcdictRow): boolean {
  if (lemma === null) return false;
  return (
    rank === Number.POSITIVE_INFINITY ||
    /复数|过去式|过去分词|现在分词|第三人称/.test(translation.split("\\n")[0] ?? "")
  );
}

function usualLetters(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) {
    const padded = ` ${word.toLowerCase()} `;
    for (let start = 0; start + 3 <= padded.length; start++) {
      const letters = padded.slice(start, start + 3);
      counts.set(letters, (counts.get(letters) ?? 0) + 1);
    }
  }
  return [...counts].filter(([, count]) => count >= USUAL_IN_WORDS).map(([letters]) => letters);
}

/** The dictionary of the exam lists' words and of the project's own `entries`. */
export function deriveEnglish(entries: ListEntry[]): English {
  const own = new Map(entries.map(({ word, meaning }) => [word, meaning]));
  const [meanings, phonetics] = [table("meanings.tsv"), table("phonetics.tsv")];
  const spellings = table("spellings.tsv");
  const { headwords, rows: listed } = readEcdict(new Set(own.keys()));
  const rows = listed.map((row) => ({ ...row, word: spellings.get(row.word) ?? row.word }));
  const known = new Set(rows.map(({ word }) => word));
  const synonyms = readTable("synonyms.tsv");
  for (const word of [...meanings.keys(), ...phonetics.keys(), ...synonyms.flat()]) {
    if (!known.has(word)) throw new Error(`${word} has a correction, but is in no list`);
  }
  const wordnet = readWordnet(new Set(rows.map(({ word }) => word.toLowerCase())));

  const kept = rows.flatMap((row) => {
    const { word } = row;
    const { uses = {}, synsets = [] } = wordnet.get(word.toLowerCase()) ?? {};
    const { parts, hidden } = readTranslation(row.translation);
    const { ranked, common } = rankSenses(parts, uses);
    const meaning = meanings.get(word) ?? own.get(word) ?? (isMereForm(row) ? "" : writeMeaning(common));
    if (!meaning || meaning === LEFT_OUT) return [];
    const ownSets = synonyms.flatMap((set, number) => (set.includes(word) ? `+${number}` : []));
    const phonetic = phonetics.get(word) ?? (word.includes(" ") ? "" : cleanPhonetic(row.phonetic));
    return {
      ...row,
      phonetic,
      meaning,
      full: writeMeaning(ranked),
      hidden: hidden.join("；"),
      synsets: [...synsets, ...ownSets].join(" "),
    };
  });

  const byFrequency = kept
    .toSorted((one, other) => one.rank - other.rank || 0)
    .filter(({ word }) => !word.includes(" "));
  return {
    dictionary: kept,
    headwords,
    usualLetters: usualLetters(byFrequency.map(({ word }) => word)),
    tagged: (tag) => byFrequency.filter(({ tags }) => tags.includes(tag)).map(({ word }) => word),
  };
}
