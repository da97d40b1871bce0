import { z } from "zod";
import { Seat } from "../basics.ts";
import { Cards, Clocks, Count, Marks, Name } from "./fields.ts";
import { About } from "./prompts.ts";
import { END_REASONS, MODES, PHASES, PROMPT_KINDS, ROLES } from "./terms.ts";

export const SeatView = z.object({
  /** Null until the hero enters. */
  hero: Name.nullable(),
  hp: z.int(),
  maxHp: Count,
  alive: z.boolean(),
  chained: z.boolean(),
  handCount: Count,
  /** There if the viewer sees this hand: their own, a teammate's, an open one, or any at the end. */
  hand: Cards.optional(),
  equipment: Cards,
  /** Delayed tricks in the order placed. */
  judgement: Cards,
  /** The name that each card of `judgement` counts as, which differs from its own if it was converted. */
  judgementAs: z.array(Name),
  role: z.enum(ROLES).optional(),
  /** 0 or 1, in `team` mode. */
  team: Count.optional(),
  /** The hero's skills in force: a lord skill only for the lord. */
  skills: z.array(Name),
  /**
   * Counters and effects of this turn, and spent skills: `slash` and `wine` count uses, and a skill's id marks it as
   * spent. The catalog's `marks` names those worth showing.
   */
  marks: Marks,
  /** While heroes are chosen: what this seat may pick and has picked, if the viewer may know. */
  offer: z.array(Name).optional(),
  picked: Name.optional(),
  /** kof: the heroes still to enter, next first; null for one that the viewer doesn't know. */
  reserve: z.array(Name.nullable()),
  /** kof: the seat's earlier heroes. */
  fallen: z.array(Name),
  /** There while a bot plays for this seat's person, who is `away` and may return, or has `left`. */
  standIn: z.enum(["away", "left"]).optional(),
});
export type SeatView = z.infer<typeof SeatView>;

export const View = z.object({
  /** The viewer's; null for a spectator. */
  seat: Seat.nullable(),
  /** Null, like `first`, only before the first event. */
  mode: z.enum(MODES).nullable(),
  /** Who moves first. Turns go up by seat number and wrap round. */
  first: Seat.nullable(),
  clocks: Clocks,
  /** Null, like `phase`, until the first turn. */
  turn: Seat.nullable(),
  round: Count,
  phase: z.enum(PHASES).nullable(),
  deck: Count,
  /** Oldest first. */
  discard: Cards,
  table: Cards,
  seats: z.array(SeatView),
  /** kof: each hero laid out (null if unknown to the viewer), and who took it. */
  draft: z.array(z.object({ hero: Name.nullable(), faceDown: z.boolean(), takenBy: Seat.nullable() })),
  /** Whom the table waits for. In a Nullify window all who were asked stay listed until it closes. */
  waiting: z
    .object({ seats: z.array(Seat), kind: z.enum(PROMPT_KINDS), about: About.optional(), seconds: Count.optional() })
    .nullable(),
  result: z.object({ winners: z.array(Seat), reason: z.enum(END_REASONS) }).nullable(),
});
export type View = z.infer<typeof View>;
