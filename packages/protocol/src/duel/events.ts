import { z } from "zod";
import { Seat } from "../basics.ts";
import { Card, Cards, Clocks, Count, Marks, Name } from "./fields.ts";
import { About } from "./prompts.ts";
import { ELEMENTS, END_REASONS, GENDERS, KINGDOMS, MOVE_REASONS, PHASES, PROMPT_KINDS, ZONES } from "./terms.ts";

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const Seats = z.array(Seat);
const Names = z.array(Name);

/**
 * What happened. This is a stored format: add to it, but change nothing. `card` is a kind's name, and `cards` are
 * physical cards. A field marked "secret" is missing for those who may not see it.
 */
export const Event = z.discriminatedUnion("type", [
  /**
   * Always first. `teams` gives each seat's team, in a mode that has them. `holders` gives the person at each seat, if
   * anyone holds several. `deck` lists the game's cards, unless they are the classic 160.
   */
  event("started", {
    mode: Name,
    seats: Count,
    first: Seat,
    teams: z.array(Count).optional(),
    clocks: Clocks,
    holders: Seats.optional(),
    deck: Cards.optional(),
  }),
  /** From now on the viewer sees this seat's hand, which holds `cards`, or else is still empty. */
  event("hand_opened", { seat: Seat, cards: Cards.optional() }),
  /** The seat `from`, being dead, no longer sees this seat's hand. */
  event("hand_closed", { seat: Seat, from: Seat }),
  /** Only those who may know the role get this. */
  event("role_dealt", { seat: Seat, role: Name }),
  /** The heroes that a seat picks from. Only those who may see them get this. */
  event("heroes_offered", { seat: Seat, heroes: Names }),
  /** `hero` is secret until it enters. `by` chose it, if the seat didn't. */
  event("hero_picked", { seat: Seat, hero: Name.optional(), by: Seat.optional() }),
  /** A seat answered a question of the mode's in public, with one of the mode's `choices`. */
  event("decided", { seat: Seat, choice: Name }),
  /** The opening has settled who moves first. */
  event("first_named", { seat: Seat }),
  /** The heroes to draft. A face-down one is null. */
  event("draft_laid", { heroes: z.array(Name.nullable()) }),
  /** `hero` is secret if it lay face down. */
  event("drafted", { seat: Seat, place: Count, hero: Name.optional() }),
  /** A hero joins the end of the seat's line-up. `hero` is secret. */
  event("lined_up", { seat: Seat, hero: Name.optional() }),
  /** A hero takes the seat, face up, unchained and unmarked: at the start, or from the head of the line-up. */
  event("hero_entered", { seat: Seat, hero: Name, hp: z.int(), maxHp: Count, skills: Names }),
  /** The seat's hero becomes another, who keeps its cards and marks. */
  event("hero_changed", { seat: Seat, hero: Name, hp: z.int(), maxHp: Count, skills: Names }),

  event("turn_began", { seat: Seat, round: Count, extra: z.literal(true).optional() }),
  /** The seat will have an extra turn before play goes on. */
  event("turn_granted", { seat: Seat }),
  /** All that was resolving stops, the turn is over, and the extra turns that were due are dropped. */
  event("turn_abandoned", {}),
  /** Of the current turn. A phase in which nothing happens is not told. */
  event("phase_began", { phase: z.enum(PHASES) }),
  event("phase_skipped", { seat: Seat, phase: z.enum(PHASES) }),
  /** These seats have a new prompt, and its clock starts. Who then passes is never told. */
  event("asked", { seats: Seats, kind: z.enum(PROMPT_KINDS), about: About.optional() }),

  /** `cards` is secret if both ends are: hands, the deck, secret piles. `as` names a delayed trick as it is placed. */
  event("moved", {
    count: Count,
    cards: Cards.optional(),
    from: z.enum(ZONES),
    fromSeat: Seat.optional(),
    fromPile: Name.optional(),
    to: z.enum(ZONES),
    toSeat: Seat.optional(),
    toPile: Name.optional(),
    reason: z.enum(MOVE_REASONS),
    by: Seat.optional(),
    as: Name.optional(),
  }),
  /** Cards on the table have done their work, and go to the discard pile. */
  event("spent", { cards: Cards }),
  /** The discard pile was shuffled and put under the deck. */
  event("reshuffled", {}),
  /** Hand cards were shown to all, and stay where they are. */
  event("shown", { seat: Seat, cards: Cards }),
  /** A seat looked at the top of the deck. `cards` is secret. */
  event("peeked", { seat: Seat, count: Count, cards: Cards.optional() }),
  /** A seat looked at the hand of `at`. `cards` is secret. */
  event("looked", { seat: Seat, at: Seat, cards: Cards.optional() }),
  /** It put so many of them back on the top and on the bottom. `cards`, top first, is secret. */
  event("arranged", { seat: Seat, top: Count, bottom: Count, cards: Cards.optional() }),

  /** `cards` (none, if virtual) were used as `card`. `victim` is whom Borrowed Sword's target is to Slash. */
  event("used", {
    seat: Seat,
    card: Name,
    cards: Cards,
    targets: Seats,
    victim: Seat.optional(),
    skill: Name.optional(),
    via: Name.optional(),
  }),
  /** `cards` were handed in as `card` because something asked for one. */
  event("played", { seat: Seat, card: Name, cards: Cards, skill: Name.optional() }),
  /** A hero's or an equipment's skill took effect. A conversion shows in `used` or `played` instead. */
  event("invoked", { seat: Seat, skill: Name, targets: Seats.optional(), choice: Name.optional() }),
  /** A seat answered another's skill with one of its `choices`, such as a suit. */
  event("chose", { seat: Seat, skill: Name, choice: Name }),
  /** A seat says that the card that it lays face down is a `card`. Any victim comes last in `targets`. */
  event("claimed", { seat: Seat, skill: Name, card: Name, targets: Seats }),
  /** The claimed card was turned up. */
  event("claim_settled", {
    seat: Seat,
    card: Name,
    cardId: Card,
    doubters: Seats,
    true: z.boolean(),
    works: z.boolean(),
  }),
  /** `seat` has become a target of the card too, or is none any longer. */
  event("retargeted", { seat: Seat, card: Name, added: z.boolean() }),
  /** A card aimed at `seat` now aims at `to`. */
  event("redirected", { seat: Seat, to: Seat, card: Name }),
  /** A card has no effect on `seat`, because of `skill`. */
  event("unaffected", { seat: Seat, card: Name, skill: Name }),
  /** A card's effect on `seat` was dodged or nullified. */
  event("cancelled", { seat: Seat, card: Name }),

  /** `hp` is what the seat has afterwards. `spread` marks damage that came along the chains. */
  event("damaged", {
    seat: Seat,
    amount: Count,
    hp: z.int(),
    element: z.enum(ELEMENTS),
    source: Seat.optional(),
    card: Name.optional(),
    spread: z.literal(true).optional(),
  }),
  /** Damage to `seat` was stopped by `skill`, or passed on `to` another. */
  event("averted", { seat: Seat, skill: Name, to: Seat.optional() }),
  event("hp_lost", { seat: Seat, amount: Count, hp: z.int() }),
  event("healed", { seat: Seat, amount: Count, hp: z.int() }),
  event("chained", { seat: Seat, chained: z.boolean() }),
  event("max_hp_changed", { seat: Seat, hp: z.int(), maxHp: Count }),
  event("turned_over", { seat: Seat, faceDown: z.boolean() }),
  /** The seat was face down when its turn came, and so has none. */
  event("turn_missed", { seat: Seat }),
  /** All of the seat's skills, as they now are. */
  event("skills_changed", { seat: Seat, skills: Names }),
  /** The seat now counts as of this kingdom and gender, whatever its hero's. */
  event("became", { seat: Seat, kingdom: z.enum(KINGDOMS), gender: z.enum(GENDERS) }),
  /** The heroes whose forms a seat holds, as they now are. `heroes` is secret. */
  event("forms_changed", { seat: Seat, count: Count, heroes: Names.optional() }),
  /** The seat shows one of its forms, and has this skill of it. */
  event("form_shown", { seat: Seat, hero: Name, skill: Name }),
  /** All of the seat's marks, as they now are. */
  event("marked", { seat: Seat, marks: Marks }),

  /** A judgement card was turned up for `cause`, a skill's id or a delayed trick's name. */
  event("judging", { seat: Seat, cause: Name, cardId: Card }),
  /** `by` replaced the judgement card of `seat`. */
  event("retried", { seat: Seat, by: Seat, skill: Name, cardId: Card }),
  /** The final card. `hit` tells whether the cause takes effect: Lightning strikes, Eight Trigrams dodges. */
  event("judged", { seat: Seat, cause: Name, cardId: Card, hit: z.boolean() }),
  /** `cards` are the starter's and then the target's. `won` is said of the starter, `seat`, and is false in a tie. */
  event("pindian", { seat: Seat, target: Seat, skill: Name, cards: Cards, won: z.boolean() }),

  event("dying", { seat: Seat }),
  event("died", { seat: Seat, killer: Seat.optional(), role: Name.optional() }),
  /** A dead hero is back, with the skills that it died with. */
  event("revived", { seat: Seat, hp: z.int(), maxHp: Count }),

  /** A clock ran out on a seat. Lapsed Nullify and rescue windows are not told. */
  event("timed_out", { seat: Seat }),
  /** A bot plays the seat: until its person returns, or for good if they `left`. They asked for it if `entrusted`. */
  event("stood_in", { seat: Seat, left: z.boolean(), entrusted: z.literal(true).optional() }),
  event("returned", { seat: Seat }),
  /** Always last. It reveals each seat's hand and role, null for a seat with none. `winners` and `scores` go by seat. */
  event("ended", {
    winners: Seats,
    reason: z.enum(END_REASONS),
    hands: z.array(Cards),
    roles: z.array(Name.nullable()).optional(),
    scores: z.array(z.number()).optional(),
  }),
]);
export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
