import unhomoglyph from "unhomoglyph";

/** Replaces letters by the Latin ones that they pass for, by Unicode's list of confusables. Latin and Chinese stay. */
function skeleton(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[^\p{ASCII}\p{Script=Han}]/gu, (letter) => {
      const twin = unhomoglyph(letter);
      // The list maps every upright stroke to "l", but a capital one reads as "I".
      return twin === "l" && /\p{Lu}/u.test(letter) ? "I" : twin;
    })
    .toLowerCase();
}

/**
 * Two names are the same if they share either key. One key would not do: Greek Ν passes for N, and its own small
 * letter, ν, for v.
 */
export function nameKeys(name: string): { nameKey: string; lookKey: string } {
  return { nameKey: skeleton(name.toLowerCase().toUpperCase()), lookKey: skeleton(name) };
}
