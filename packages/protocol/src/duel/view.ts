import { z } from "zod";
import { Seat } from "../basics.ts";
import { Cards, Clocks, Count, Marks, Name } from "./fields.ts";
import { About } from "./prompts.ts";
import { END_REASONS, GENDERS, KINGDOMS, PHASES, PROMPT_KINDS } from "./terms.ts";

export const SeatView = z.object({
  /** Null until the hero enters. */
  hero: Name.nullable(),
  hp: z.int(),
  maxHp: Count,
  alive: z.boolean(),
  chained: z.boolean(),
  faceDown: z.boolean(),
  /** There once an effect has changed them from the hero's. */
  kingdom: z.enum(KINGDOMS).optional(),
  gender: z.enum(GENDERS).optional(),
  handCount: Count,
  /** There if the viewer sees this hand: their own, a teammate's, an open one, or any at the end. */
  hand: Cards.optional(),
  equipment: Cards,
  /** Delayed tricks in the order placed. */
  judgement: Cards,
  /** The name that each card of `judgement` counts as, which differs from its own if it was converted. */
  judgementAs: z.array(Name),
  /** The piles that have cards, by id. `cards` is there if the viewer knows them all. */
  piles: z.record(z.string(), z.object({ count: Count, cards: Cards.optional() })),
  /** There while the seat holds forms: how many, which if the viewer knows, and the one shown with its skill. */
  forms: z.object({ count: Count, heroes: z.array(Name).optional() }).optional(),
  form: z.object({ hero: Name, skill: Name }).optional(),
  role: Name.optional(),
  /** In a mode that has teams. */
  team: Count.optional(),
  /** The skills that the seat has now: a lord skill only for the lord. */
  skills: z.array(Name),
  /**
   * Counters and effects of this turn, and spent skills: `slash` and `wine` count uses, and a skill's id marks it as
   * spent. The catalog's `marks` names those worth showing.
   */
  marks: Marks,
  /** While heroes are chosen: what this seat may pick and has picked, if the viewer may know. */
  offer: z.array(Name).optional(),
  picked: Name.optional(),
  /** Until its hero enters: its last public answer to the mode, such as a bid. */
  said: Name.optional(),
  /** The heroes still to enter, next first; null for one that the viewer doesn't know. */
  reserve: z.array(Name.nullable()),
  /** The seat's earlier heroes. */
  fallen: z.array(Name),
  /** There while a bot plays for this seat's person, who has `left`, or is `away` or has `entrusted` it and may return. */
  standIn: z.enum(["away", "entrusted", "left"]).optional(),
});
export type SeatView = z.infer<typeof SeatView>;

export const View = z.object({
  /** The first of the seats that the viewer holds; null for a spectator. */
  seat: Seat.nullable(),
  held: z.array(Seat),
  /** The person at each seat, as an index of the match's `players`. */
  holders: z.array(Seat),
  /** Null, like `first`, only before the first event. */
  mode: Name.nullable(),
  /** Who moves first. */
  first: Seat.nullable(),
  clocks: Clocks,
  /** Null, like `phase`, until the first turn. */
  turn: Seat.nullable(),
  /** In an extra turn: who had the last ordinary one. */
  extraAfter: Seat.optional(),
  round: Count,
  phase: z.enum(PHASES).nullable(),
  deck: Count,
  /** Oldest first. */
  discard: Cards,
  table: Cards,
  seats: z.array(SeatView),
  /** Each hero laid out for a draft (null if unknown to the viewer), and who took it. */
  draft: z.array(z.object({ hero: Name.nullable(), faceDown: z.boolean(), takenBy: Seat.nullable() })),
  /** What a seat says that its face-down card is, until it is turned up. */
  claim: z.object({ seat: Seat, card: Name, targets: z.array(Seat) }).optional(),
  /** Whom the table waits for. In a Nullify window all who were asked stay listed until it closes. */
  waiting: z
    .object({ seats: z.array(Seat), kind: z.enum(PROMPT_KINDS), about: About.optional(), seconds: Count.optional() })
    .nullable(),
  result: z.object({ winners: z.array(Seat), reason: z.enum(END_REASONS) }).nullable(),
});
export type View = z.infer<typeof View>;
