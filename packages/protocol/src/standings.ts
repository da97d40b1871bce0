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

export const ranked = { rank: z.int(), id: Id, name: z.string() };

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

export const paged = <Entry extends z.ZodType>(entry: Entry) =>
  z.object({ entries: z.array(entry), own: entry.nullable().describe("The caller's row"), more: z.boolean() });

export const asCsv = { access: "player", csv: true, reply: z.string() } as const;
export const csvLanguage = { language: z.enum(["zh", "en"]).default("zh").describe("Of the header") };

const DuelList = z.object({
  mode: z.string().max(40).optional().describe("One with a `ladder` of its own. By default, duels between two"),
  period: z.enum(["all", "week"]).default("all").describe("A mode's own standings have only `all`"),
  scope: z.enum(["everyone", "friends"]).default("everyone"),
  group: Id.optional().describe("In place of `scope`: the members of one of the caller's groups"),
});
export type DuelList = z.infer<typeof DuelList>;

const board = z.string().regex(/^[\w:.,=-]{1,200}$/);

export const standingsRoutes = {
  "GET /leaderboards/duel": {
    summary: "The duel's standings, from each player's first rated game",
    access: "visitor",
    query: DuelList.extend({ page: Page }),
    reply: paged(StandingsEntry),
  },
  "GET /leaderboards/scores": {
    summary: "A hall of fame: each player's best run on one board",
    access: "visitor",
    query: z.object({ board, page: Page }),
    reply: paged(ScoreEntry),
  },
  "GET /leaderboards/duel.csv": {
    summary: "The duel's standings, as CSV",
    ...asCsv,
    query: DuelList.extend(csvLanguage),
  },
  "GET /leaderboards/scores.csv": {
    summary: "A hall of fame, as CSV",
    ...asCsv,
    query: z.object({ board, ...csvLanguage }),
  },
} as const satisfies Routes;
