export type Language = "zh" | "en";

/** Something that a player reads, in both languages. */
export type Text = Record<Language, string>;

// The blank Braille cell and the null notehead are symbols to Unicode, but draw nothing.
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{M}\u2800\ufffc\u{1d159}]/u;

/** Whether a reader would see nothing of it. */
export function isBlank(typed: string): boolean {
  return !VISIBLE.test(typed);
}
