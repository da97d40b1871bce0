const SMALLEST = 11;
/** The width of a letter in the plain type that a small card uses, in ems. */
const LETTER = 0.52;

export interface FittedName {
  /** In pixels. */
  size: number;
  /** Too small a card for the name in its usual type. */
  tight: boolean;
  /** With a new line wherever it must break. */
  text: string;
}

/** How many ems the longest unbreakable stretch of a name takes. */
function spanOf(name: string, chinese: boolean): number {
  if (chinese) return Math.max(2.9, name.length + 0.5);
  return Math.max(5.6, ...name.split(" ").map((word) => word.length * 0.6 + 0.9));
}

/** Breaks a word before the syllable that starts nearest its middle. Not every browser has a dictionary to do so. */
function hyphenate(word: string): string {
  const middle = word.length / 2;
  const starts = [...word.matchAll(/(?:[cpst]h|[^aeiou-])(?=[aeiouy]..)/g)].map(({ index }) => index);
  const [at] = starts.filter((index) => index > 1).sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle));
  return at ? `${word.slice(0, at)}-\n${word.slice(at)}` : word;
}

/** A card's name as large as fits. It never goes under 11 px, and takes two lines instead. */
export function fitName(name: string, chinese: boolean, width: number, height: number): FittedName {
  const size = Math.min(width / spanOf(name, chinese), height / 3);
  if (size >= SMALLEST) return { size, tight: false, text: name };
  const fitted = (text: string): FittedName => ({ size: SMALLEST, tight: true, text });
  if (name.length * SMALLEST * (chinese ? 1 : LETTER) <= width) return fitted(name);
  if (!chinese) return fitted(/[ -]/.test(name) ? name : hyphenate(name));
  const half = Math.floor(name.length / 2);
  return fitted(`${name.slice(0, half)}\n${name.slice(half)}`);
}
