import { type Entry, FIELDS } from "@taoyuan/protocol/wordlists";

export const areEqual = (one: Entry, other: Entry): boolean => FIELDS.every((field) => one[field] === other[field]);

/** Where the entry at `place` of `before` is `now`, after changes from elsewhere, which may have corrected it too. */
export function findAgain(before: Entry[], place: number, now: Entry[]): number | null {
  const entry = before[place - 1];
  if (!entry || before === now) return place;
  const isAlike = ({ word, meaning }: Entry): boolean => word === entry.word || meaning === entry.meaning;
  const others = before.filter(isAlike);
  const isCorrection = (each: Entry): boolean => isAlike(each) && !others.some((other) => areEqual(other, each));
  for (const fits of [(each: Entry): boolean => areEqual(each, entry), isCorrection]) {
    const places = now.flatMap((each, index) => (fits(each) ? index + 1 : []));
    const [nearest] = places.sort((one, other) => Math.abs(one - place) - Math.abs(other - place));
    if (nearest) return nearest;
  }
  return null;
}

/** A new entry goes at the end of its unit, or else of the list. */
export function placeFor(entries: Entry[], { unit }: Entry): number {
  return ((unit && entries.map((each) => each.unit).lastIndexOf(unit) + 1) || entries.length) + 1;
}
