import { z } from "zod";
import { Seat } from "../basics.ts";
import { Card, Cards, Count, Name } from "./fields.ts";
import { CARD_COUNT, PROMPT_KINDS, SUITS, UNUSABLE_REASONS } from "./terms.ts";

/** Choose from `min` to `max` different items of `from`. */
export type Bounds<T> = { from: T[]; min: number; max: number };

/** "hand" stands for an unseen card in the hand of the option's `with`, taken at random. */
const Pickable = z.union([Card, z.literal("hand")]);
export type Pickable = z.infer<typeof Pickable>;

/**
 * What a prompt is about; all of it is public. A sentence from the catalog may hold `{source}`, `{target}`, `{card}`,
 * `{cause}`, `{count}` and `{suit}`, which stand for these fields.
 */
export const About = z.object({
  source: Seat.optional(),
  target: Seat.optional(),
  /** The kind of card that is being answered or resolved. */
  card: Name.optional(),
  /** The hero skill, or the equipment's card name, that asks. */
  skill: Name.optional(),
  /** The key of the sentence in the `prompts` of that skill or card. */
  ask: Name.optional(),
  /** The kind of card to supply: "slash" (of any element) or "dodge". */
  need: Name.optional(),
  /** What a judgement is for: a skill's id, or a delayed trick's name. */
  cause: Name.optional(),
  /** Who used the last Nullify. */
  by: Seat.optional(),
  count: Count.optional(),
  suit: z.enum(SUITS).optional(),
  /** Face-up cards that the question concerns: a judgement card, or a card shown. */
  cards: Cards.optional(),
});
export type About = z.infer<typeof About>;

/**
 * One way to answer. Any cards and targets within its bounds are legal together. Several options may share a `use` or
 * `skill` and differ in their cards, `with`, `via` or `choice`. A card that picks its own targets has no `targets`.
 */
export const Option = z.object({
  /** "pass" declines, or ends the play phase. Other ids mean nothing. */
  id: z.string(),
  /** The card name that this uses or plays, converted or not. */
  use: Name.optional(),
  /** The hero skill, or the equipment's card name, that this invokes. */
  skill: Name.optional(),
  /** The skill that changes the card into `use` as it is declared (the Fan). It is also `skill` if there is no other. */
  via: Name.optional(),
  /** The hero that this picks. */
  hero: Name.optional(),
  /** "recast", a place in the draft, or a key of the `choices` of the skill (a suit, a branch). */
  choice: Name.optional(),
  /** A fixed first target (Borrowed Sword's holder, the user of `lijian`'s Duel), or whose cards these are. */
  with: Seat.optional(),
  /**
   * Cards of one's own, of `with`, on the table, or from the deck and seen only here. With `ordered`, the order chosen
   * counts, top first.
   */
  cards: z.object({ from: z.array(Pickable), min: Count, max: Count, ordered: z.literal(true).optional() }).optional(),
  targets: z.object({ from: z.array(Seat), min: Count, max: Count }).optional(),
});
export type Option = z.infer<typeof Option>;

export const Prompt = z.object({
  /** Counts up within a match. Seats that are asked together get the same id. */
  id: z.int(),
  kind: z.enum(PROMPT_KINDS),
  deadline: z.number().nullable(),
  about: About.optional(),
  /** `pass`, where there is one, comes last. If it is alone, the prompt only keeps a hand secret, or ends a play phase. */
  options: z.array(Option),
  /** In a play prompt: the hand cards that can't be used as themselves, by reason. A skill's option may still take one. */
  unusable: z.partialRecord(z.enum(UNUSABLE_REASONS), Cards).optional(),
});
export type Prompt = z.infer<typeof Prompt>;

/** An empty list may be left out. */
export const Action = z.object({
  prompt: z.int(),
  option: z.string().max(40),
  cards: z.array(Pickable).max(CARD_COUNT).optional(),
  targets: z.array(Seat).max(8).optional(),
});
export type Action = z.infer<typeof Action>;
