import { readFileSync } from "node:fs";
import { WORDNET } from "./files.ts";

export interface WordnetEntry {
  /** How often each part of speech was met in WordNet's sample texts. */
  uses: Record<string, number>;
  synsets: string[];
}

const POS = ["", "n", "v", "adj", "adv", "adj"];
/** Among parts of speech that the sample texts never use, the one with more senses comes first. */
const USE_PER_SENSE = 0.25;

/** WordNet's entries for some lower-case words and phrases. */
export function readWordnet(wanted: ReadonlySet<string>): Map<string, WordnetEntry> {
  const entries = new Map<string, WordnetEntry>();
  const shortIds = new Map<string, string>();
  for (const line of readFileSync(WORDNET, "utf8").split("\n")) {
    const mark = line.indexOf("%");
    const word = line.slice(0, mark).replaceAll("_", " ");
    if (!wanted.has(word)) continue;
    const pos = POS[Number(line[mark + 1])] ?? "";
    const [, offset, , count] = line.split(" ");
    const id = shortIds.get(pos + offset) ?? shortIds.size.toString(36);
    shortIds.set(pos + offset, id);
    const entry = entries.get(word) ?? { uses: {}, synsets: [] };
    entry.uses[pos] = (entry.uses[pos] ?? 0) + Number(count) + USE_PER_SENSE;
    entry.synsets.push(id);
    entries.set(word, entry);
  }
  return entries;
}
