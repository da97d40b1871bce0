import { type Entry, FIELDS } from "@taoyuan/protocol/wordlists";

export const areEqual = (one: Entry, other: Entry): boolean => FIELDS.every((field) => one[field] === other[field]);

/** Where an entry that was at `place` is now, after changes from elsewhere, which may have corrected it too. */
export function findAgain(entries: Entry[], entry: Entry, place: number): number | null {
  const likenesses = [
    (each: Entry): boolean => areEqual(each, entry),
    ({ word, unit }: Entry): boolean => word === entry.word && unit === entry.unit,
    ({ word }: Entry): boolean => word === entry.word,
    ({ meaning }: Entry): boolean => meaning === entry.meaning,
  ];
  for (const isLike of likenesses) {
    const places = entries.flatMap((each, index) => (isLike(each) ? index + 1 : []));
    const [nearest] = places.sort((one, other) => Math.abs(one - place) - Math.abs(other - place));
    if (nearest) return nearest;
  }
  return null;
}

/** A new entry goes at the end of its unit, or else of the list. */
export function placeFor(entries: Entry[], { unit }: Entry): number {
  return ((unit && entries.map((each) => each.unit).lastIndexOf(unit) + 1) || entries.length) + 1;
}
