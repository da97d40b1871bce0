import { z } from "zod";
import { Bilingual, ById, Empty, Id, Time } from "./basics.ts";
import { Event } from "./duel/events.ts";
import { Name } from "./duel/fields.ts";
import type { Routes } from "./endpoint.ts";

/** An account's one try at a puzzle, or at a day's. */
export const PuzzleTry = z.object({
  puzzle: Id,
  /** Null while the try waits to be started again. */
  match: Id.nullable(),
  /** The day whose puzzle it is, if it is a daily one. */
  day: z.string().nullable(),
  /** The player's hero. */
  hero: Name,
  /** In place of the bare goal, where the table doesn't show all that counts. */
  goal: Bilingual.nullable(),
  /** Once it has been asked for. */
  hint: Bilingual.nullable(),
  /** Null until it counts. `helped` is solved after the hint. */
  outcome: z.enum(["solved", "helped", "missed"]).nullable(),
  /** The player's rating before and after it, and the puzzle's before it. Null unless it moved them. */
  ratings: z.object({ before: z.int(), after: z.int(), puzzle: z.int() }).nullable(),
  /** Whether `GET /duel/puzzles/:id` now gives the solution. */
  open: z.boolean(),
});
export type PuzzleTry = z.infer<typeof PuzzleTry>;

const ByMatch = z.object({ match: Id });

export const puzzleRoutes = {
  "GET /duel/puzzles": {
    summary: "Today's puzzle, and the caller's puzzle rating and latest tries",
    access: "visitor",
    reply: z.object({
      count: z.int(),
      daily: z.object({
        day: z.string(),
        endsAt: Time,
        hero: Name,
        rival: Name,
        tried: z.int(),
        solved: z.int(),
        own: PuzzleTry.nullable(),
      }),
      own: z
        .object({
          rating: z.int(),
          provisional: z.boolean(),
          tried: z.int(),
          solved: z.int(),
          /** The rated try that has yet to count. */
          current: PuzzleTry.nullable(),
          latest: z.array(PuzzleTry),
        })
        .nullable(),
    }),
  },
  "POST /duel/puzzles/tries": {
    summary: "Start the caller's next puzzle, or today's. A try that is running, or today's once over, is given again",
    access: "player",
    body: z.object({ daily: z.boolean().default(false) }),
    reply: PuzzleTry,
  },
  "GET /duel/puzzles/tries/:match": {
    summary: "The caller's try in that match. Its outcome is there as soon as the match has a result",
    access: "player",
    params: ByMatch,
    reply: PuzzleTry,
  },
  "POST /duel/puzzles/tries/:match/hint": {
    summary: "Take the hint, after which a win counts as a draw. A daily puzzle has none",
    access: "player",
    params: ByMatch,
    reply: PuzzleTry,
  },
  "POST /duel/puzzles/tries/:match/surrender": {
    summary: "Give up, which is a miss even before the first move",
    access: "player",
    params: ByMatch,
    reply: Empty,
  },
  "GET /duel/puzzles/:id": {
    summary: "A puzzle that the caller has tried, unless it is today's: options for `match.start`, and its solution",
    access: "player",
    params: ById,
    reply: z.object({
      options: z.record(z.string(), z.unknown()),
      goal: Bilingual.nullable(),
      hint: Bilingual,
      outline: Bilingual,
      events: z.array(Event),
    }),
  },
} as const satisfies Routes;
