import { z } from "zod";
import { ById, Empty, GameId, Id, Page, visibleLine } from "./basics.ts";
import type { Routes } from "./endpoint.ts";
import { limits } from "./limits.ts";
import { asCsv, csvLanguage, paged, ranked } from "./standings.ts";

const Day = z.iso
  .date()
  .refine((day) => day.startsWith("20"), "must be in this century")
  .describe("YYYY-MM-DD in the hall's time zone");

const Season = z.object({
  id: Id,
  name: z.string(),
  group: Id.nullable(),
  firstDay: Day,
  lastDay: Day,
  rated: z.boolean().describe("Whether only rated games count"),
  state: z.enum(["coming", "running", "ended"]),
  counting: z.boolean().describe("The games from before it was named are still being counted"),
});
export type Season = z.infer<typeof Season>;

const SeasonEntry = z.object({
  ...ranked,
  name: z.string().describe("A deleted account has an empty name"),
  points: z.number().describe("1 for a win and ½ for a draw. Of equal points, fewer games lead"),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
});
export type SeasonEntry = z.infer<typeof SeasonEntry>;

const SeasonName = visibleLine(limits.seasons.name);
const game = GameId.optional().describe("By default, the first that has been played");

export const seasonRoutes = {
  "GET /seasons": {
    summary: "The seasons of the hall or of one group, latest first",
    access: "visitor",
    query: z.object({ group: Id.optional() }),
    reply: z.object({ seasons: z.array(Season) }),
  },
  "POST /seasons": {
    summary: "Name a season: an admin for the hall, or a leader for a group. Games already played in it count",
    access: "player",
    body: z.object({
      name: SeasonName,
      firstDay: Day,
      lastDay: Day,
      rated: z.boolean().default(false),
      group: Id.optional(),
    }),
    reply: Season,
  },
  "GET /seasons/:id": {
    summary: "A season, with its standings in one game",
    access: "visitor",
    params: ById,
    query: z.object({ game, page: Page }),
    reply: paged(SeasonEntry).extend({
      season: Season,
      game: GameId,
      games: z.array(GameId).describe("Those that have been played in it"),
    }),
  },
  "GET /seasons/:id/standings.csv": {
    summary: "A season's standings in one game, as CSV",
    ...asCsv,
    params: ById,
    query: z.object({ game, ...csvLanguage }),
  },
  "PATCH /seasons/:id": {
    summary: "Rename a season or, until it ends, move its last day to today or later",
    access: "player",
    params: ById,
    body: z.object({ name: SeasonName, lastDay: Day }).partial(),
    reply: Season,
  },
  "DELETE /seasons/:id": {
    summary: "Delete a season with its standings",
    access: "player",
    params: ById,
    reply: Empty,
  },
} as const satisfies Routes;
