import type { Dictionary } from "./dictionary.ts";
import { cutMeaning, hasChinese, type Part, parseMeaning, stem, writeMeaning } from "./meaning.ts";
import { headOf } from "./row.ts";
import type { ListRow, Reveal } from "./types.ts";

/** How much of a meaning is read, and how much of one sense is shown. */
const LONGEST_MEANING = 600;
const LONGEST_SENSE = 120;
const GLOSS_LIMITS = { senses: 4, characters: 22 };
// Characters that two meanings can share without being near each other, as 红色 and 蓝色 or 星期一 and 星期二 do.
const NEUTRAL = /[^\u3400-\u9fff]|[的地得使色星期月十第子在某人]/g;

/** Hides the word, also with an ending such as -s or -ing, where a meaning quotes it. */
function conceal(sense: string, word: string): string {
  if (!sense.toLowerCase().includes(word.toLowerCase())) return sense;
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return sense.replace(
    new RegExp(word.length > 3 ? literal : `(?<![a-z])${literal}(?=(s|es|ed|ing)?(?![a-z]))`, "gi"),
    "～",
  );
}

/** The senses that are fit to ask with. Those that quote the word are dropped, unless there are no others. */
function askable(meaning: string, spellings: string[]): Part[] {
  const concealed = (sense: string): string => spellings.reduce(conceal, sense);
  const parsed = parseMeaning(meaning);
  const parts = parsed.length ? parsed : [{ pos: "", senses: [meaning] }];
  const safe = parts
    .map(({ pos, senses }) => ({ pos, senses: senses.filter((sense) => concealed(sense) === sense) }))
    .filter(({ senses }) => senses.length);
  return safe.length ? safe : parts.map(({ pos, senses }) => ({ pos, senses: senses.map(concealed) }));
}

function shortened(sense: string): string {
  return sense.length > LONGEST_SENSE ? `${[...sense].slice(0, LONGEST_SENSE).join("")}…` : sense;
}

/** Strings rather than sets, which would take ten times the memory. */
interface Traits {
  /** Its spelling, senses and sets of synonyms, each between line breaks. */
  links: string;
  /** The telling characters of the senses shown. */
  characters: string;
}

/** A word or phrase of a list, with what the dictionary adds to it. */
export class Term {
  readonly entry: ListRow;
  /** Without the notes and alternatives that its entry may have. */
  readonly word: string;
  readonly phonetic: string | null;
  /** The senses shown, without parts of speech, so that all options are in one style. */
  readonly senses: string[];
  readonly gloss: string;
  /** The same senses with their parts of speech. */
  readonly labelled: string;
  readonly #dictionary: Dictionary;
  #traits: Traits | null = null;

  constructor(entry: ListRow, dictionary: Dictionary) {
    const { word, meaning, senses: asked = meaning, spellings = [word] } = entry;
    const kept = cutMeaning(askable(asked.slice(0, LONGEST_MEANING), spellings), GLOSS_LIMITS);
    const parts = kept.map(({ pos, senses }) => ({ pos, senses: senses.map(shortened) }));
    this.word = headOf(entry);
    this.phonetic = entry.phonetic?.replace(/^[/[]|[/\]]$/g, "") || dictionary.get(this.word)?.phonetic || null;
    this.senses = parts.flatMap(({ senses }) => senses);
    this.gloss = this.senses.join(hasChinese(entry.meaning) ? "；" : "; ");
    this.labelled = writeMeaning(parts);
    this.entry = entry;
    this.#dictionary = dictionary;
  }

  reveal(): Reveal {
    const { word, meaning, example } = this.entry;
    const full = this.#dictionary.get(this.word)?.full;
    const more = full && full !== meaning ? full : null;
    return { kind: "term", word, phonetic: this.phonetic, meaning, more, ...(example && { example }) };
  }

  /**
   * Whether one could pass for the other: they share a spelling, a sense or a set of synonyms.
   * A character in common also counts, which catches near senses such as 卑鄙 and 卑劣.
   */
  resembles(other: Term): boolean {
    const [mine, theirs] = [this.#known(), other.#known()];
    if (this.gloss === other.gloss || [...mine.characters].some((shared) => theirs.characters.includes(shared)))
      return true;
    return mine.links.split("\n").some((link) => link && theirs.links.includes(`\n${link}\n`));
  }

  #known(): Traits {
    if (this.#traits) return this.#traits;
    const { meaning = "", full = "", hidden = "", synsets = "" } = this.#dictionary.get(this.word) ?? {};
    const meanings = new Set([
      (this.entry.senses ?? this.entry.meaning).slice(0, LONGEST_MEANING),
      meaning,
      full,
      hidden,
    ]);
    const stems = [...meanings].flatMap(parseMeaning).flatMap(({ senses }) => senses.map(stem));
    const sets = synsets ? synsets.split(" ").map((synset) => `#${synset}`) : [];
    const names = (this.entry.spellings ?? [this.word]).map((spelling) => `=${spelling.toLowerCase()}`);
    const links = ["", ...new Set([...names, ...stems, ...sets]), ""].join("\n");
    this.#traits = { links, characters: this.senses.map(stem).join("").replace(NEUTRAL, "") };
    return this.#traits;
  }
}
