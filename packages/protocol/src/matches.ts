import { z } from "zod";
import { BotSpeed } from "./accounts.ts";
import { BotLevel, ById, Empty, GameData, GameId, Id, Result, Seat, Time } from "./basics.ts";
import type { Requests, Routes } from "./endpoint.ts";
import { limits } from "./limits.ts";

/** How the hall itself ends a match, in any game. Such a match has no winners and counts for nothing. */
export type AbortReason = "abandoned" | "rules_changed" | "error" | "called_off";

/** A person has an id. A bot has a level. A deleted account has neither. */
const Player = z.object({
  id: Id.nullable(),
  name: z.string().nullable(),
  bot: BotLevel.nullable(),
  rating: z.int().nullable().describe("At the start of the match"),
  cardBack: z.string().nullable(),
});
export type Player = z.infer<typeof Player>;

const Origin = z.object({ kind: z.string(), id: Id });
export type Origin = z.infer<typeof Origin>;

export const MatchInfo = z.object({
  id: Id,
  game: GameId,
  table: Id.nullable(),
  origin: Origin.optional().describe("What it is played for, such as a `tournament`"),
  options: GameData,
  rated: z.boolean(),
  players: z.array(Player).describe("By seat"),
  seedHash: z.string(),
  startedAt: Time,
});
export type MatchInfo = z.infer<typeof MatchInfo>;

const MatchRecord = MatchInfo.extend({
  result: Result.nullable(),
  endedAt: Time.nullable(),
  seed: z.string().optional(),
  version: z.int().optional(),
  inputs: z.array(GameData).optional(),
  events: z.array(GameData).optional(),
  private: z.boolean(),
  group: Id.optional().describe("Only its members and the players see the match"),
  key: Id.optional().describe("For its players, while it is shared"),
});
export type MatchRecord = z.infer<typeof MatchRecord>;

/** What the hall knows of a running match beside its game. */
const MatchStatus = z.object({
  away: z.array(z.object({ seat: Seat, until: Time.nullable().describe("When the seat forfeits, if it will") })),
  drawOffers: z.array(Seat),
  drawable: z.boolean(),
  paused: z.boolean(),
});
export type MatchStatus = z.infer<typeof MatchStatus>;

const position = {
  seq: z.int(),
  events: z.array(GameData),
  prompt: GameData.nullable(),
  result: Result.nullable(),
};

const CLOCK = "The time at which the match's running time was 0: add a time in an event or view to it";

const MatchUpdate = z.object({
  match: Id,
  after: z.int(),
  ...position,
  clock: z.number().optional().describe(`${CLOCK}. Left out while it stays the same`),
});
export type MatchUpdate = z.infer<typeof MatchUpdate>;

const MatchSync = z.object({
  ...position,
  clock: z.number().describe(CLOCK),
  view: GameData,
  seat: Seat.nullable(),
  info: MatchInfo,
  status: MatchStatus,
});
export type MatchSync = z.infer<typeof MatchSync>;

const inMatch = z.object({ match: Id });
const committed = z.object({ seq: z.int() });

export const matchRequests = {
  "match.start": {
    summary:
      "Play alone, or against bots of one level, with no table. A try at a daily puzzle that is running already is returned",
    access: "player",
    fields: z.object({ game: GameId, options: GameData, bots: BotLevel.optional() }),
    reply: inMatch,
  },
  "match.retry": {
    summary:
      "Play on from just before one's own answer in row `seq` of a finished duel, against master bots. It has no clock, and counts for nothing",
    access: "player",
    fields: inMatch.extend({ seq: z.int().min(2).max(limits.reviews.rows) }),
    reply: inMatch,
  },
  "match.act": {
    summary: "Answer a prompt. The reply comes after the commit",
    access: "player",
    fields: inMatch.extend({ action: GameData }),
    reply: committed,
  },
  "match.resign": { summary: "Give up", access: "player", fields: inMatch, reply: committed },
  "match.entrust": {
    summary:
      "Hand the seat to a stand-in bot until `match.return`. Only in a duel that isn't rated and has no `origin`",
    access: "player",
    fields: inMatch,
    reply: committed,
  },
  "match.pace": {
    summary:
      "How fast a duel's bots move for the caller; the slowest wish counts. With `skip` they don't wait once the caller is dead. Send it again after a sync",
    access: "player",
    fields: inMatch.extend({ speed: BotSpeed, skip: z.boolean().default(false) }),
    reply: Empty,
  },
  "match.return": {
    summary: "Take the seat back from a stand-in bot",
    access: "player",
    fields: inMatch,
    reply: committed,
  },
  "match.draw": {
    summary: "Offer or accept a draw; with `agree: false`, decline or withdraw",
    access: "player",
    fields: inMatch.extend({ agree: z.boolean().default(true) }),
    reply: Empty,
  },
  "match.advise": {
    summary:
      "What the master bot would answer from the caller's own view, and why. Only where the caller is the one person, and it has no `origin`",
    access: "player",
    fields: inMatch,
    reply: z.object({ action: GameData, reason: GameData.optional() }),
  },
  "match.sync": {
    summary: "The match as the caller may see it, with the events after row `since`",
    access: "visitor",
    fields: inMatch.extend({ since: z.int().min(0).default(0) }),
    reply: MatchSync,
  },
} as const satisfies Requests;

export const matchPushes = {
  "match.started": z
    .object({ match: Id, game: GameId, table: Id.nullable() })
    .describe("The caller has a seat in a new match"),
  "match.update": MatchUpdate.describe("Something changed for the caller. One who has not seen row `after` syncs"),
  "match.players": inMatch.extend({ players: z.array(Player) }).describe("A latecomer took a seat"),
  "match.status": inMatch.extend({ status: MatchStatus }).describe("Someone left, came back or offered a draw"),
};

export const matchRoutes = {
  "GET /matches/:id": {
    summary:
      "A match; once it has ended, with its seed, inputs and events. `seat` gives the events as that seat saw them. " +
      "A quiz never gives its seed or inputs, and only the events that the caller saw. A daily puzzle gives none of the three until its day is over",
    access: "visitor",
    params: ById,
    query: z.object({
      seat: z.coerce.number().int().min(0).max(255).optional(),
      key: Id.optional().describe("Opens a private match that a player has shared"),
    }),
    reply: MatchRecord,
  },
  "PUT /matches/:id/key": {
    summary: "Share a finished duel that the caller played. The key is null if it is public anyway",
    access: "player",
    params: ById,
    reply: z.object({ key: Id.nullable() }),
  },
  "DELETE /matches/:id/key": {
    summary: "End the sharing of a match that the caller played, whoever began it",
    access: "player",
    params: ById,
    reply: Empty,
  },
} as const satisfies Routes;
