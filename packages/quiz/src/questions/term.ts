import type { Dictionary } from "./dictionary.ts";
import { cutMeaning, hasChinese, type Part, parseMeaning, stem, writeMeaning } from "./meaning.ts";
import type { ListEntry, Reveal } from "./types.ts";

const GLOSS_LIMITS = { senses: 4, characters: 22 };
// Characters that two meanings can share without being near each other, as 红色 and 蓝色 or 星期一 and 星期二 do.
const NEUTRAL = /[^\u3400-\u9fff]|[的地得使色星期月十第子在某人]/g;

/** Hides the word, also with an ending such as -s or -ing, where a meaning quotes it. */
function conceal(sense: string, word: string): string {
  if (!sense.toLowerCase().includes(word.toLowerCase())) return sense;
  const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return sense.replace(new RegExp(word.length > 3 ? literal : `(?<![a-z])${literal}(?=(s|es|ed|ing)?\\b)`, "gi"), "～");
}

/** The senses that are fit to ask with. Those that quote the word are dropped, unless there are no others. */
function askable(meaning: string, word: string): Part[] {
  const parsed = parseMeaning(meaning);
  const parts = parsed.length ? parsed : [{ pos: "", senses: [meaning] }];
  const safe = parts
    .map(({ pos, senses }) => ({ pos, senses: senses.filter((sense) => conceal(sense, word) === sense) }))
    .filter(({ senses }) => senses.length);
  return safe.length ? safe : parts.map(({ pos, senses }) => ({ pos, senses: senses.map((s) => conceal(s, word)) }));
}

function overlap<T>(one: ReadonlySet<T>, other: ReadonlySet<T>): boolean {
  for (const member of one) if (other.has(member)) return true;
  return false;
}

/** A word or phrase of a list, with what the dictionary adds to it. */
export class Term {
  readonly word: string;
  readonly phonetic: string | null;
  /** The senses shown, without parts of speech, so that all options are in one style. */
  readonly senses: string[];
  readonly gloss: string;
  /** The same senses with their parts of speech. */
  readonly labelled: string;
  readonly #entry: ListEntry;
  readonly #dictionary: Dictionary;
  #traits: { links: Set<string>; characters: Set<string> } | null = null;

  constructor(entry: ListEntry, dictionary: Dictionary) {
    const parts = cutMeaning(askable(entry.meaning, entry.word), GLOSS_LIMITS);
    this.word = entry.word;
    this.phonetic = entry.phonetic?.replace(/^[/[]|[/\]]$/g, "") || dictionary.get(entry.word)?.phonetic || null;
    this.senses = parts.flatMap(({ senses }) => senses);
    this.gloss = this.senses.join(hasChinese(entry.meaning) ? "；" : "; ");
    this.labelled = writeMeaning(parts);
    this.#entry = entry;
    this.#dictionary = dictionary;
  }

  reveal(): Reveal {
    const { word, meaning } = this.#entry;
    const full = this.#dictionary.get(word)?.full;
    return { kind: "term", word, phonetic: this.phonetic, meaning, more: full && full !== meaning ? full : null };
  }

  /** Whether they have a spelling, a sense or a set of synonyms in common. */
  isSynonymOf(other: Term): boolean {
    return overlap(this.#known().links, other.#known().links);
  }

  /** Whether one could pass for the other. A character in common catches near senses such as 卑鄙 and 卑劣. */
  resembles(other: Term): boolean {
    return (
      this.gloss === other.gloss ||
      overlap(this.#known().characters, other.#known().characters) ||
      this.isSynonymOf(other)
    );
  }

  #known(): { links: Set<string>; characters: Set<string> } {
    if (this.#traits) return this.#traits;
    const { meaning = "", full = "", hidden = "", synsets = "" } = this.#dictionary.get(this.word) ?? {};
    const senses = [this.#entry.meaning, meaning, full, hidden].flatMap(parseMeaning).flatMap((part) => part.senses);
    const links = new Set([`=${this.word.toLowerCase()}`, ...senses.map(stem)]);
    if (synsets) for (const synset of synsets.split(" ")) links.add(`#${synset}`);
    this.#traits = { links, characters: new Set(this.senses.map(stem).join("").replace(NEUTRAL, "")) };
    return this.#traits;
  }
}
