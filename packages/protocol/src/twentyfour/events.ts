import { z } from "zod";
import { Seat } from "../basics.ts";
import { Miss } from "./judgement.ts";
import { ResolvedOptions } from "./options.ts";

const event = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const numbers = z.array(z.int());
const expressions = z.array(z.string());
/** Times are the match's running time. */
const time = z.number();

const EndReason = z.enum(["finished", "timeout", "resigned", "abandoned"]);
export type EndReason = z.infer<typeof EndReason>;

export const Event = z.discriminatedUnion("type", [
  event("started", { options: ResolvedOptions, seats: z.int(), day: z.string().optional() }),
  event("missed", { seat: Seat, answer: z.string(), miss: Miss }).describe("In a race, only the seat itself sees it"),
  event("ended", {
    reason: EndReason,
    at: time,
    solutions: expressions.optional(),
    overdue: z.boolean().optional(),
  }).describe(
    "`solutions` are those of a run's last hand, if it was left open; a daily puzzle's, only once its day is over. An `overdue` try ended after that, and is unranked",
  ),

  // A run
  event("board", { level: z.int(), size: z.int(), max: z.int() }).describe("So many numbers lie face down"),
  event("dealt", { cells: numbers, numbers, deadline: time.nullable() }),
  event("settled", {
    how: z.enum(["solved", "no", "hint", "pass"]),
    points: z.int(),
    answer: z.string().optional(),
    solutions: expressions.optional(),
  }),
  event("cleared", { level: z.int(), points: z.int() }),
  event("milestone", { score: z.int() }),
  event("tally", { score: z.int(), hints: z.int(), passes: z.int() }),

  // A race
  event("break", { until: time }).describe("The next round starts then"),
  event("round", {
    round: z.int(),
    deadline: time,
    numbers: numbers.optional(),
    total: z.int().optional().describe("How many solutions there are, in a race for the most"),
    pattern: expressions.optional().describe("In place of `numbers`: the pieces of an expression, some blank"),
  }),
  event("found", { seat: Seat, answer: z.string().optional() }).describe('One point. The answer "no" is an empty one'),
  event("out", { seat: Seat }).describe("The seat answers no more in this round"),
  event("round_ended", {
    found: z.array(expressions).describe("By seat"),
    solutions: expressions,
    finders: z.array(z.array(Seat)).describe("For each solution, who had it, in whatever form"),
  }),
  event("left", { seat: Seat }),
]);
export type Event = z.infer<typeof Event>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
