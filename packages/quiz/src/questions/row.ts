import type { Dictionary } from "./dictionary.ts";
import { hasChinese } from "./meaning.ts";
import type { ListEntry, ListRow } from "./types.ts";

const ONE_WORD = /^[A-Za-zÀ-ÿ][A-Za-zÀ-ÿ'’.-]*$/;
const REMARK = / ?[(（]([^()（）]*)[)）]/g;
/** "colo(u)r", "toward(s)", "program(me)". */
const OPTIONAL_LETTERS = /^([a-z]{2,})\(([a-z]{1,2})\)([a-z]*)$/i;
/** With one of these in brackets, as in "look (at)" or "(be) able", it is a phrase. */
const JOINS =
  /^(?:be|to|at|of|on|in|for|with|from|about|up|out|off|down|into|over|away|back|that|the|an?|s[bt]h?\.?|somebody|something|oneself|doing)(?![a-z])/;
const ALSO = /^(?:=|(?:also|or|N?AmE|BrE|US|UK)\b)[ :.]*/;
const REGION = /^(?:N?AmE|BrE|US|UK)$/;

/** Alike for the British and the American spelling of a word. */
function skeleton(word: string): string {
  const endings = word
    .toLowerCase()
    .replace(/re$/, "er")
    .replace(/ce$/, "se")
    .replace(/(?<=m)me$|(?<=g)ue$/, "");
  return endings.replace(/our/g, "or").replace(/z/g, "s").replace(/ll/g, "l");
}

/** "mum (mom)" gives another name for the word, but "man (men)" and "bank (river)" don't. */
function isSameWord(word: string, other: string, dictionary: Dictionary): boolean {
  const [mine, theirs] = [word, other].map((each) => dictionary.get(each)?.synsets.split(" "));
  if (skeleton(word) === skeleton(other) || mine?.some((synset) => synset && theirs?.includes(synset))) return true;
  // The dictionary has no plurals or past tenses, and of some words only the American spelling.
  const slips = [...word].filter((letter, place) => letter !== other[place]).length;
  return !mine && theirs !== undefined && word.length === other.length && slips === 1;
}

function spellingsOf(written: string, dictionary: Dictionary): string[] | null {
  if (!/[(（/=]/.test(written)) return null;
  const [, start, optional, end] = OPTIONAL_LETTERS.exec(written) ?? [];
  if (start) return [`${start}${optional}${end}`, `${start}${end}`];

  const remarks = [...written.matchAll(REMARK)].map(([, inside = ""]) => inside.trim());
  const words = written
    .replace(REMARK, "")
    .trim()
    .split(/ ?[/=] ?/);
  const [word = ""] = words;
  // "km/h" is one word.
  const areWords = words.every((each) => ONE_WORD.test(each) && (each.length > 1 || /^[aI]$/.test(each)));
  if (!areWords || remarks.some((remark) => JOINS.test(remark))) return null;
  const others = remarks.flatMap((remark) => {
    const other = remark.replace(ALSO, "");
    const fits = ONE_WORD.test(other) && !REGION.test(other);
    return fits && (other !== remark || isSameWord(word, other, dictionary)) ? other : [];
  });
  return [...new Set([...words, ...others])];
}

const SHORT_PARTS = new Map(
  Object.entries({
    noun: "n",
    verb: "v",
    adjective: "adj",
    adverb: "adv",
    preposition: "prep",
    pronoun: "pron",
    conjunction: "conj",
    determiner: "det",
    interjection: "int",
    exclamation: "int",
    numeral: "num",
  }),
);
const PART_IN_FULL = new RegExp(
  `(?<=^|[;；] ?|[)）] )\\(?(?:(?:phrasal|modal|plural|proper) )?(${[...SHORT_PARTS.keys()].join("|")})\\b[.)]? ?(?=\\S)`,
  "g",
);
/** "（复geese）" or "(went, gone)" before the senses would give the word away. */
const LEADING_NOTES = /^((?:[a-z]{1,6}\. ?)?)(?:[(（](?![a-z]{1,6}\.[)）])[^()（）]*[a-z]{2}[^()（）]*[)）] ?)+(?=\S)/;

function sensesOf(meaning: string): string {
  const labelled = meaning.replace(PART_IN_FULL, (_, part: string) => `${SHORT_PARTS.get(part)}. `);
  const bare = labelled.replace(LEADING_NOTES, "$1");
  return hasChinese(bare) ? bare : labelled;
}

/** Works out how a row of a player's list is asked. */
export function readRow(entry: ListEntry, dictionary: Dictionary): ListRow {
  const { word, meaning } = entry;
  const row: ListRow = { ...entry };
  const [spellings, senses] = [spellingsOf(word, dictionary), sensesOf(meaning)];
  if (spellings) row.spellings = spellings;
  if (senses !== meaning) row.senses = senses;
  if (!hasChinese(meaning) && /[a-z]{3}/i.test(meaning)) row.defined = true;
  return row;
}

/** The word alone. */
export const headOf = ({ word, spellings }: ListRow): string => spellings?.[0] ?? word;

export const isPhrase = (row: ListRow): boolean => headOf(row).includes(" ");
