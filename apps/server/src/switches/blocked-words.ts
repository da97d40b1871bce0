/** So that case, width and invisible characters don't get a word past the list. */
function plain(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

/** Also inside a longer word. */
export function holdsAny(text: string, words: string[]): boolean {
  const said = plain(text);
  return words.map(plain).some((word) => word && said.includes(word));
}

/** For vocabulary, where "ass" must not bar "class": a word in Latin letters is found only where it stands alone. */
export function wholeWordFinder(words: string[]): (text: string) => boolean {
  const patterns = words
    .map(plain)
    .filter(Boolean)
    .map((word) => {
      const literal = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return `${/^[a-z]/.test(word) ? "(?<![a-z])" : ""}${literal}${/[a-z]$/.test(word) ? "(?![a-z])" : ""}`;
    });
  const any = new RegExp(patterns.join("|"));
  return (text) => patterns.length > 0 && any.test(plain(text));
}
