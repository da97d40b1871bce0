// The duel's closed lists. This file imports nothing, so a browser can use it without zod.

/** A physical card: the `id` of one of the catalog's `cards`. The classic deck has the ids below `CARD_COUNT`. */
export type CardId = number;
export const CARD_COUNT = 160;
export const MOST_SEATS = 8;

/** The id of one of the catalog's `modes`. */
export type Mode = string;
/** The id of one of a mode's `roles`. */
export type Role = string;

export const GENDERS = ["male", "female"] as const;
export type Gender = (typeof GENDERS)[number];

export const KINGDOMS = ["wei", "shu", "wu", "qun"] as const;
export type Kingdom = (typeof KINGDOMS)[number];

/** A god is of no kingdom until its player chooses one. */
export const ALLEGIANCES = [...KINGDOMS, "god"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];

export const SUITS = ["spade", "heart", "club", "diamond"] as const;
export type Suit = (typeof SUITS)[number];

export const CARD_TYPES = ["basic", "trick", "delayed", "equipment"] as const;
export type CardType = (typeof CARD_TYPES)[number];

export const SLOTS = ["weapon", "armor", "attack_horse", "defense_horse"] as const;
export type Slot = (typeof SLOTS)[number];

export const ELEMENTS = ["normal", "fire", "thunder"] as const;
export type Element = (typeof ELEMENTS)[number];

export const PHASES = ["prepare", "judgement", "draw", "play", "discard", "finish"] as const;
export type Phase = (typeof PHASES)[number];

/** `table` holds the cards being used, played, judged or revealed. The last four belong to a seat. */
export const ZONES = ["deck", "discard", "table", "hand", "equipment", "judgement", "pile"] as const;
export type Zone = (typeof ZONES)[number];

/** Why cards moved. A log can leave out those marked "told", since another event tells of them. */
export const MOVE_REASONS = [
  "setup", // a starting position is laid out
  "draw",
  "discard", // by their owner, or by the seat `by`
  "gain", // `toSeat` takes them from a seat, the table or the deck
  "give", // `fromSeat`, or `by` when they come from the deck, hands them to `toSeat`
  "recast",
  "redraw", // an opening hand goes back into the deck, which is then shuffled
  "reveal", // turned up from the deck for all to see
  "place", // into an equipment slot, a judgement area or a pile, or on top of the deck
  "replace", // equipment makes way for another card
  "exchange", // two players' cards change places, by way of the table or a secret pile
  "death",
  "use", // told
  "play", // told
  "judge", // told
  "pindian", // told
  "resolve", // a delayed trick comes to the table to be judged; told
] as const;
export type MoveReason = (typeof MOVE_REASONS)[number];

/** What a prompt asks. The fields named are those of its `about`. */
export const PROMPT_KINDS = [
  "hero", // pick your hero: each option has `hero`. One whose `choice` is "swap" gives that hero back for another
  "draft", // take a hero. Each option's `choice` is its place in `view.draft`; a face-up one also has `hero`
  "lineup", // pick the hero who fights `count`th (1 to 3), or as the mode's `prompts[ask]` says
  "kingdom", // choose a god's kingdom: each option's `choice` is one
  "redraw", // keep the opening hand or draw another: the options' `choice`s are "keep" and "redraw"
  "play", // the play phase; `pass` ends it
  "discard", // discard `count` cards, down to the hand limit
  "respond", // supply a `need` against `source`'s `card`; `count` are still needed, this one included
  "nullify", // `source`'s `card` (no source if delayed) is about to affect `target`; `count` Nullifies so far, the last from `by`
  "rescue", // `target` is dying and needs `count` more hp
  "pindian", // choose a card for the contest that `source` started with `target` by `skill`
  "skill", // the sentence is the catalog's: `prompts[ask]` of the skill `skill`
  "card", // the sentence is the catalog's: `prompts[ask]` of the card kind `card`
  "mode", // the sentence is the catalog's: `prompts[ask]` of the game's mode
] as const;
export type PromptKind = (typeof PROMPT_KINDS)[number];

/** These come often and to many, so they have the short clock. */
export function isWindow({ kind }: { kind: PromptKind }): boolean {
  return kind === "nullify" || kind === "rescue";
}

/** Why a hand card can't be used as itself in the play phase. */
export const UNUSABLE_REASONS = [
  "response_only", // it only answers another card
  "limit_reached", // no more of these this turn
  "forbidden", // a skill or its effect bars it
  "not_wounded",
  "already_placed", // the judgement area has a trick of this name
  "out_of_range",
  "protected", // a skill shields whoever could be its target
  "no_target",
] as const;
export type UnusableReason = (typeof UNUSABLE_REASONS)[number];

export function unusableReason(
  { unusable }: { unusable?: Partial<Record<UnusableReason, CardId[]>> },
  card: CardId | "hand",
): UnusableReason | undefined {
  return UNUSABLE_REASONS.find((reason) => unusable?.[reason]?.some((each) => each === card));
}

/** The `reason` of a duel's result. */
export const END_REASONS = [
  "victory", // the mode's end condition was met
  "deck_exhausted", // a draw: a card was needed and none was left
  "round_limit", // a draw: the mode's last round ended
  "agreed", // a draw
  "resigned",
  "timeout", // of two players, one let three prompts in a row run out
  "abandoned", // of two players, one stayed away; of more, every person left, and nobody wins
] as const;
export type EndReason = (typeof END_REASONS)[number];

/** The id of the option that declines, or ends the play phase. */
export const PASS = "pass";

/** The `choice` of an option that swaps its `hero` for another, rather than picking it. */
export const SWAP = "swap";
