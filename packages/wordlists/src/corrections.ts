// What a new version of a list has corrected in the one before.
import type { Entry } from "@taoyuan/protocol/wordlists";
import { distance } from "fastest-levenshtein";

/** A word as it was written, and as it is now. */
export type Respelling = [from: string, to: string];

export interface Corrections {
  /** The words of the earlier version that now read otherwise, in any way. */
  words: string[];
  /** Since the list was made, the latest last. */
  respelt: Respelling[];
}

type Places = Map<string, number[]>;

const MOST_RESPELT = 2000;
/** Of the new rows that have one meaning, only so many are tried. */
const MOST_CANDIDATES = 5;

function placesBy(entries: Entry[], field: "word" | "meaning"): Places {
  const places: Places = new Map();
  for (const [place, entry] of entries.entries()) {
    const known = places.get(entry[field]);
    if (known) known.push(place);
    else places.set(entry[field], [place]);
  }
  return places;
}

function areSpeltAlike(one: string, other: string): boolean {
  const slips = Math.min(3, Math.ceil(Math.min(one.length, other.length) / 4));
  return distance(one.toLowerCase(), other.toLowerCase()) <= slips;
}

/**
 * A word that has gone was corrected to that of a new row, if the two have two of these in common: the meaning, nearly
 * the spelling, and a neighbour. So a row that is typed over with another word is no correction.
 */
function respellings(before: Entry[], after: Entry[], had: Places, has: Places): Map<string, string> {
  const meant = placesBy(after, "meaning");
  const isNew = (place: number): boolean => {
    const row = after[place];
    return (
      row !== undefined &&
      !had
        .get(row.word)
        ?.slice(0, MOST_CANDIDATES)
        .some((old) => before[old]?.meaning === row.meaning)
    );
  };
  const found = new Map<string, string>();
  for (const [place, { word, meaning }] of before.entries()) {
    if (has.has(word) || found.has(word)) continue;
    const beside = [-1, 1].flatMap((side) =>
      (has.get(before[place + side]?.word ?? "") ?? []).slice(0, MOST_CANDIDATES).map((there) => there - side),
    );
    if (before.length === 1 && after.length === 1) beside.push(0);
    const likeness = (there: number): number =>
      [after[there]?.meaning === meaning, areSpeltAlike(word, after[there]?.word ?? ""), beside.includes(there)].filter(
        Boolean,
      ).length;
    const [best] = [...beside, ...(meant.get(meaning)?.slice(0, MOST_CANDIDATES) ?? [])]
      .filter((there) => isNew(there) && likeness(there) >= 2)
      .sort((one, other) => likeness(other) - likeness(one));
    const row = after[best ?? -1];
    if (row) found.set(word, row.word);
  }
  return found;
}

/** `earlier` is what was respelt up to the version `before`. */
export function correctionsOf(before: Entry[], after: Entry[], earlier: Respelling[]): Corrections {
  const [had, has] = [placesBy(before, "word"), placesBy(after, "word")];
  const textOf = (entries: Entry[], places: number[] = []): string =>
    places.map((place) => [entries[place]?.phonetic, entries[place]?.meaning, entries[place]?.example]).join("\n");
  const reworded = [...had.keys()].filter(
    (word) => has.has(word) && textOf(before, had.get(word)) !== textOf(after, has.get(word)),
  );
  const latest = respellings(before, after, had, has);
  const carried = earlier.flatMap(([from, to]): Respelling[] => (has.has(from) ? [] : [[from, latest.get(to) ?? to]]));
  return { words: [...reworded, ...latest.keys()], respelt: [...carried, ...latest].slice(-MOST_RESPELT) };
}
