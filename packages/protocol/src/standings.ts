import { z } from "zod";
import { Id, Page, Time } from "./basics.ts";
import type { Routes } from "./endpoint.ts";

export const RatedRecord = z.object({
  rating: z.int(),
  provisional: z.boolean(),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
});
export type RatedRecord = z.infer<typeof RatedRecord>;

const ranked = { rank: z.int(), id: Id, name: z.string() };

export const StandingsEntry = RatedRecord.extend({
  ...ranked,
  gain: z.int().optional().describe("This week's change of rating, which orders the weekly standings"),
});
export type StandingsEntry = z.infer<typeof StandingsEntry>;

const ScoreEntry = z.object({
  ...ranked,
  detail: z.record(z.string(), z.number()).describe("The run's figures, which each game's page names"),
  at: Time,
});
export type ScoreEntry = z.infer<typeof ScoreEntry>;

const paged = <Entry extends z.ZodType>(entry: Entry) =>
  z.object({ entries: z.array(entry), own: entry.nullable().describe("The caller's row"), more: z.boolean() });

export const standingsRoutes = {
  "GET /leaderboards/duel": {
    summary: "The duel's standings, from each player's first rated game",
    access: "visitor",
    query: z.object({
      mode: z.string().max(40).optional().describe("One with a `ladder` of its own. By default, duels between two"),
      period: z.enum(["all", "week"]).default("all").describe("A mode's own standings have only `all`"),
      scope: z.enum(["everyone", "friends"]).default("everyone"),
      page: Page,
    }),
    reply: paged(StandingsEntry),
  },
  "GET /leaderboards/scores": {
    summary: "A hall of fame: each player's best run on one board",
    access: "visitor",
    query: z.object({ board: z.string().regex(/^[\w:.,=-]{1,200}$/), page: Page }),
    reply: paged(ScoreEntry),
  },
} as const satisfies Routes;
