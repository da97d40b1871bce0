import { z } from "zod";
import { Account } from "./accounts.ts";
import { ById, Id, Page, Result, Seat, Time, UserRef } from "./basics.ts";
import type { Routes } from "./endpoint.ts";
import { MatchInfo } from "./matches.ts";
import { RatedRecord } from "./standings.ts";

const progress = {
  level: z.int(),
  xp: z.int(),
  levelXp: z.int().describe("The experience at which this level began"),
  nextLevelXp: z.int(),
};

const Me = Account.extend(RatedRecord.shape).extend({
  ...progress,
  coins: z.int(),
  cardBack: z.string(),
  mutedUntil: Time.nullable(),
});
export type Me = z.infer<typeof Me>;

const Profile = UserRef.extend(RatedRecord.shape).extend({
  ...progress,
  joinedAt: Time,
  rank: z.int().nullable(),
  ladders: z
    .array(RatedRecord.extend({ mode: z.string(), rank: z.int() }))
    .describe("In the modes with ratings of their own"),
  casual: z.object({ wins: z.int(), losses: z.int(), draws: z.int() }).describe("Unrated duels, bots included"),
  ratings: z
    .array(z.object({ at: Time, rating: z.int() }))
    .describe("After each of the latest rated games, oldest first"),
  ratingBefore: z.int().describe("Before the first of those games"),
  takesChallenges: z.boolean().describe("Whether people who aren't their friends may challenge them"),
  heroes: z.array(z.object({ hero: z.string(), games: z.int(), wins: z.int() })).describe("Most played first"),
});
export type Profile = z.infer<typeof Profile>;

const PastMatch = MatchInfo.extend({
  seat: Seat,
  heroes: z.array(z.array(z.string())).describe("By seat"),
  result: Result,
  endedAt: Time,
  ratingChange: z.int().nullable(),
});
export type PastMatch = z.infer<typeof PastMatch>;

const Rewards = z.object({
  ratings: z.array(z.object({ user: Id, before: z.int(), after: z.int() })),
  xp: z.int().describe("The caller's, as are the rest"),
  coins: z.int(),
  newLevel: z.int().nullable(),
  unlocked: z.array(z.string()).describe("Heroes that the new level opens"),
});
export type Rewards = z.infer<typeof Rewards>;

export const profileRoutes = {
  "GET /me": { summary: "The caller's account, rating and purse", access: "player", reply: Me },
  "GET /me/export": {
    summary: "All that the hall stores about the caller. docs/accounts-and-ratings.md lists the parts",
    access: "player",
    reply: z.looseObject({ format: z.literal(1), exportedAt: Time }),
  },
  "GET /users/:id": { summary: "A public profile", access: "visitor", params: ById, reply: Profile },
  "GET /users/:id/duels": {
    summary:
      "Finished duels, newest first. Private ones are listed only for those who played them, and a group's for its members too",
    access: "visitor",
    params: ById,
    query: z.object({ page: Page }),
    reply: z.object({ duels: z.array(PastMatch), more: z.boolean() }),
  },
  "GET /matches/:id/rewards": {
    summary: "What a finished match changed",
    access: "visitor",
    params: ById,
    reply: Rewards,
  },
} as const satisfies Routes;
