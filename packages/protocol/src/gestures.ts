/** Quick phrases. Each client shows them in its own language. */
export const PHRASES = ["hello", "hurry", "well_played", "thanks", "sorry", "help", "trust_me", "good_game"] as const;
export type Phrase = (typeof PHRASES)[number];

/** What can be thrown at a player. */
export const THROWS = ["flower", "egg"] as const;
export type Throw = (typeof THROWS)[number];
