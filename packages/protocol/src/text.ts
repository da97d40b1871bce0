export type Language = "zh" | "en";

/** Something that a player reads, in both languages. */
export type Text = Record<Language, string>;
