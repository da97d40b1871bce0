import { z } from "zod";
import { Seat } from "../basics.ts";
import { Card, Cards, Count, MOST_CARDS, Name } from "./fields.ts";
import { MOST_SEATS, PROMPT_KINDS, SUITS, UNUSABLE_REASONS } from "./terms.ts";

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
  /** The key of the sentence in the `prompts` of that skill or card, or of the mode. */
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

/** From one seat to each seat, with horses and skills counted. Null for itself and for the dead. */
const Distances = z.array(Count.nullable());

/** Why a seat is not among a card's targets. `skill` is the one that shields it. */
const Bar = z.object({ seat: Seat, reason: z.enum(UNUSABLE_REASONS), skill: Name.optional() });
export type Bar = z.infer<typeof Bar>;

/**
 * One way to answer. Any cards and targets within its bounds are legal together. Several options may share a `use` or
 * `skill` and differ in their cards, `with`, `via` or `choice`. A card that picks its own targets has no `targets`.
 */
export const Option = z.object({
  /** "pass" declines, or ends the play phase. Other ids mean nothing. */
  id: z.string(),
  /** For a person who holds several seats: the one that would answer. `pass` declines for all that are asked. */
  seat: Seat.optional(),
  /** The card name that this uses or plays, converted or not. */
  use: Name.optional(),
  /** The hero skill, or the equipment's card name, that this invokes. */
  skill: Name.optional(),
  /** The skill that changes the card into `use` as it is declared (the Fan). It is also `skill` if there is no other. */
  via: Name.optional(),
  /** Whose `skill` it is, if it is another player's. */
  of: Seat.optional(),
  /** The hero that this picks, or the form that it shows. */
  hero: Name.optional(),
  /** The skill that this takes from `hero`. */
  gains: Name.optional(),
  /** "recast", a place in the draft, or a key of the `choices` of the skill or the mode (a suit, a branch). */
  choice: Name.optional(),
  /** A fixed first target (Borrowed Sword's holder, the user of `lijian`'s Duel), or whose cards these are. */
  with: Seat.optional(),
  /**
   * Cards of one's own, of `with`, in a pile, on the table or the discard pile, or seen only here. With `ordered`, the order chosen
   * counts, top first.
   */
  cards: z.object({ from: z.array(Pickable), min: Count, max: Count, ordered: z.literal(true).optional() }).optional(),
  targets: z.object({ from: z.array(Seat), min: Count, max: Count }).optional(),
  /** Where they differ from the prompt's: it spends a horse, or they are measured from `with` or another `seat`. */
  distances: Distances.optional(),
  /** The seats that the card `use` can't be aimed at. One that only a skill's own terms leave out is not listed. */
  barred: z.array(Bar).optional(),
});
export type Option = z.infer<typeof Option>;

export const Prompt = z.object({
  /** Counts up within a match. Seats that are asked together get the same id. */
  id: z.int(),
  kind: z.enum(PROMPT_KINDS),
  deadline: z.number().nullable(),
  /** For a person who holds several seats: the first of those that are asked. */
  seat: Seat.optional(),
  about: About.optional(),
  /** `pass`, where there is one, comes last. If it is alone, the prompt only keeps a hand secret, or ends a play phase. */
  options: z.array(Option),
  /** In a play prompt: the hand cards that can't be used as themselves, by reason. A skill's option may still take one. */
  unusable: z.partialRecord(z.enum(UNUSABLE_REASONS), Cards).optional(),
  /** From the seat that is asked, in a play prompt and in any that takes targets. */
  distances: Distances.optional(),
});
export type Prompt = z.infer<typeof Prompt>;

/** An empty list may be left out. */
export const Action = z.object({
  prompt: z.int(),
  option: z.string().max(40),
  cards: z.array(Pickable).max(MOST_CARDS).optional(),
  targets: z.array(Seat).max(MOST_SEATS).optional(),
});
export type Action = z.infer<typeof Action>;
