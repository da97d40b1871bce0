export const VERSE_FORMS = ["verse", "typed_verse"] as const;

export const FORMS = [
  ...VERSE_FORMS,
  "word_meaning",
  "meaning_word",
  "spelling",
  "typed_spelling",
  "phrase_meaning",
  "meaning_phrase",
  // A word list's words and phrases together. Each question then has the form for a word, or that for a phrase.
  "entry_meaning",
  "meaning_entry",
] as const;
export type Form = (typeof FORMS)[number];

export const isVerse = (form: Form): form is (typeof VERSE_FORMS)[number] => form === "verse" || form === "typed_verse";

/** The challenges that have standings. */
export const CHALLENGES = ["timed", "race", "flawless"] as const;
export type Challenge = (typeof CHALLENGES)[number];

/** Every way to play: a challenge, practice with no clock, a review of the book of mistakes, or a round at a table. */
export type Mode = Challenge | "practice" | "review" | "live";

/** The numbers of the rules, which the screens also quote. */
export const RULES = {
  timed: { seconds: 180 },
  race: { questions: 50, penaltySeconds: 20, rightToRank: 30 },
  flawless: { seconds: 20, typedSeconds: 40 },
  practice: { questions: 50 },
  review: { questions: 30 },
  live: { players: 200, questions: { min: 1, max: 100 }, seconds: { min: 5, max: 120 }, points: 1000 },
  /** No run goes on beyond this. */
  mostQuestions: 500,
  /** That one quiz can name. */
  mostPieces: 100,
  typedLength: 200,
  keys: { count: 30, length: 200 },
  bookSize: 5000,
} as const;

export const ROUND_DEFAULTS = { challenge: "live", questions: 20, seconds: 15, hostPlays: true } as const;

/** The hall of fame of a challenge on the whole of a built-in bank. */
export function boardOf({ challenge, bank, form }: { challenge: Challenge; bank: string; form: Form }): string {
  return `quiz:${challenge}:${bank}:${form}`;
}
