import { z } from "zod";
import { ById, Empty, GameData, GameId, Id, Page, Time, UserRef, visibleLine } from "./basics.ts";
import type { Requests, Routes } from "./endpoint.ts";
import { csvLanguage } from "./standings.ts";
import { DECIDERS, FORMATS, TIE_BREAKS, tournamentLimits } from "./tournament-terms.ts";

const Format = z.enum(FORMATS);
const GroupRef = z.object({ id: Id, name: z.string() });

const TournamentCover = z.object({
  id: Id,
  name: z.string(),
  format: Format,
  game: GameId,
  options: GameData,
  rated: z.boolean(),
  bestOf: z.int(),
  group: GroupRef.nullable(),
  organiser: UserRef.nullable(),
  state: z.enum(["open", "running", "finished"]),
  paused: z.boolean(),
  startsAt: Time.nullable().describe("When it starts by itself"),
  endedAt: Time.nullable(),
  entrants: z.int(),
});
export type TournamentCover = z.infer<typeof TournamentCover>;

const TournamentGame = z.object({
  match: Id,
  winners: z.array(Id),
  void: z.boolean().describe("The hall ended it, or the organiser had it replayed"),
  roles: z.array(z.string().nullable()).optional().describe("At a table of several, in the order of `players`"),
});

const TournamentPairing = z.object({
  id: Id,
  round: z.int(),
  board: z.int().describe("From 0. In a knockout, the winners of boards 2n and 2n + 1 meet at board n"),
  players: z.array(Id).describe("One for a bye. At a table of several, the first has the open role"),
  match: Id.nullable().describe("The running game, or once it is done, the last that counted"),
  table: Id.nullable().describe("Where to watch the running game"),
  dueAt: Time.nullable().describe("Whoever isn't ready by then forfeits"),
  games: z.array(TournamentGame).describe("Those that have ended"),
  done: z.boolean(),
  by: z.enum(DECIDERS).nullable(),
  winners: z.array(Id),
  points: z.array(z.number()).describe("In the order of `players`, once it is done"),
});
export type TournamentPairing = z.infer<typeof TournamentPairing>;

const TournamentStanding = z.object({
  rank: z.int(),
  id: Id.describe("The user's. A deleted account has one that is only good within this tournament"),
  name: z.string().describe("Empty for a deleted account"),
  alias: z.string().nullable().describe("In the tournament's group"),
  score: z.number(),
  tieBreaks: z.array(z.number()),
  seed: z.int().nullable(),
  checkedIn: z.boolean(),
  ready: z.boolean(),
  out: z.enum(["withdrawn", "absent", "removed"]).nullable(),
  trophy: z.int().nullable(),
});
export type TournamentStanding = z.infer<typeof TournamentStanding>;

const TournamentDeed = z.object({
  id: z.int(),
  at: Time,
  kind: z.enum(["changed", "postponed", "started", "paused", "resumed", "ruled", "replayed", "removed", "ended"]),
  by: UserRef.nullable().describe("Null for the hall's clock, and for a deleted account"),
  round: z.int().nullable(),
  players: z.array(Id),
  winners: z.array(Id),
});
export type TournamentDeed = z.infer<typeof TournamentDeed>;

const Tournament = TournamentCover.extend({
  version: z.int(),
  round: z.int().describe("The latest that has been paired"),
  rounds: z.int().describe("How many it will have, with the present field"),
  waitMinutes: z.int(),
  checkIn: z.enum(["off", "later", "open"]),
  points: z.object({
    win: z.number(),
    draw: z.number(),
    bye: z.number(),
    roles: z.record(z.string(), z.number()).describe("For a win in each role"),
  }),
  tieBreaks: z.array(z.enum(TIE_BREAKS)),
  takesEntries: z.boolean(),
  pairings: z.array(TournamentPairing).describe("Of all rounds so far, by round and board"),
  standings: z.array(TournamentStanding).describe("Before the start: those who have entered"),
  deeds: z.array(TournamentDeed).describe("What the organiser has done, oldest first"),
  may: z.object({ organise: z.boolean(), delete: z.boolean() }).describe("What the caller may do"),
});
export type Tournament = z.infer<typeof Tournament>;

const TournamentCall = z.object({
  name: z.string(),
  rated: z.boolean(),
  kind: z.enum(["check_in", "game"]),
  round: z.int(),
  others: z.array(z.object({ name: z.string(), ready: z.boolean() })),
  ready: z.boolean(),
  dueAt: Time.nullable(),
});
export type TournamentCall = z.infer<typeof TournamentCall>;

const CallNews = z.object({
  tournament: Id,
  version: z.int().describe("The tournament's: keep the news with the highest"),
  call: TournamentCall.nullable(),
});
export type CallNews = z.infer<typeof CallNews>;

const Trophy = z.object({
  tournament: Id,
  name: z.string(),
  game: GameId,
  group: GroupRef.nullable(),
  place: z.int(),
  entrants: z.int(),
  at: Time,
});
export type Trophy = z.infer<typeof Trophy>;

const { waitMinutes } = tournamentLimits;
const schedule = {
  name: visibleLine(tournamentLimits.name),
  startsAt: z.int().min(0).nullable().describe("With null, the organiser starts it"),
  checkIn: z.boolean().describe("Only those who check in are paired"),
  waitMinutes: z.int().min(waitMinutes.min).max(waitMinutes.max).describe("For the players of each game to be ready"),
};

const TournamentPlan = z.object({
  name: schedule.name,
  format: Format,
  game: GameId,
  options: GameData,
  rounds: z.int().min(1).max(tournamentLimits.rounds).optional().describe("For `swiss` and `tables`"),
  bestOf: z.literal([1, 3, 5]).default(1),
  rated: z.boolean().default(false),
  group: Id.optional().describe("One that the caller leads. Only its members know of the tournament"),
  startsAt: schedule.startsAt.default(null),
  checkIn: schedule.checkIn.default(false),
  waitMinutes: schedule.waitMinutes.default(waitMinutes.usual),
});
export type TournamentPlan = z.infer<typeof TournamentPlan>;

const TournamentChanges = z.object(schedule).partial();
export type TournamentChanges = z.infer<typeof TournamentChanges>;

const ofPairing = ById.extend({ pairing: Id });
const command = { access: "player", params: ById, reply: Empty } as const;
const file = {
  access: "visitor",
  params: ById,
  query: z.object(csvLanguage),
  csv: true,
  reply: z.string(),
} as const;

export const tournamentRoutes = {
  "GET /tournaments": {
    summary: "One group's tournaments, or else the hall's and those of the caller's groups. Unfinished ones come first",
    access: "visitor",
    query: z.object({ group: Id.optional(), page: Page }),
    reply: z.object({ tournaments: z.array(TournamentCover), more: z.boolean() }),
  },
  "POST /tournaments": {
    summary: "Make a tournament, which the caller organises. It needs an account with a password",
    access: "player",
    body: TournamentPlan,
    reply: ById,
  },
  "GET /tournaments/:id": { summary: "A tournament in full", access: "visitor", params: ById, reply: Tournament },
  "PATCH /tournaments/:id": {
    summary: "Change its name or times (organiser only)",
    ...command,
    body: TournamentChanges,
  },
  "DELETE /tournaments/:id": {
    summary: "Delete it. Its organiser may until it starts; its group's leaders, or admins for the hall's, at any time",
    ...command,
  },
  "PUT /tournaments/:id/entry": { summary: "Enter, also late, or come back", ...command },
  "DELETE /tournaments/:id/entry": { summary: "Withdraw, which resigns a running game", ...command },
  "POST /tournaments/:id/check-in": { summary: "Confirm one's entry", ...command },
  "DELETE /tournaments/:id/entries/:user": {
    summary: "Remove an entrant, who can't come back (organiser only)",
    ...command,
    params: ById.extend({ user: Id }),
  },
  "POST /tournaments/:id/start": { summary: "Pair the first round (organiser only)", ...command },
  "PUT /tournaments/:id/pause": {
    summary: "Start no game and pair no round, while running games go on (organiser only)",
    ...command,
  },
  "DELETE /tournaments/:id/pause": { summary: "Go on, with each wait started anew (organiser only)", ...command },
  "POST /tournaments/:id/end": { summary: "End it now, with the standings as they are (organiser only)", ...command },
  "PUT /tournaments/:id/pairings/:pairing/result": {
    summary: "Set a pairing's result, and call off its running game (organiser only)",
    ...command,
    params: ofPairing,
    body: z.object({ winners: z.array(Id).max(8).describe("None for a draw") }),
  },
  "POST /tournaments/:id/pairings/:pairing/replay": {
    summary: "Have a pairing's running or last game played again, or lift its forfeit (organiser only)",
    ...command,
    params: ofPairing,
    body: z.object({ match: Id.optional().describe("Between the games of a series: the last that counted") }),
  },
  "GET /tournaments/:id/standings.csv": { summary: "The standings, for a spreadsheet", ...file },
  "GET /tournaments/:id/games.csv": { summary: "Each player's part in each game, for a spreadsheet", ...file },
  "GET /users/:id/trophies": {
    summary: "Newest first. Those won in a group show only to its members",
    access: "visitor",
    params: ById,
    reply: z.object({ trophies: z.array(Trophy) }),
  },
} as const satisfies Routes;

export const tournamentRequests = {
  "tournament.ready": {
    summary: "Say that one is ready for the next game, which starts once all its players are, and are connected",
    access: "player",
    fields: z.object({ tournament: Id, ready: z.boolean().default(true) }),
    reply: Empty,
  },
  "tournament.calls": {
    summary: "What each of the caller's unfinished tournaments now asks of them",
    access: "player",
    fields: Empty,
    reply: z.object({ calls: z.array(CallNews) }),
  },
  "tournament.watch": {
    summary: "Hear of a tournament's changes, or with null stop. A socket watches one at a time",
    access: "visitor",
    fields: z.object({ tournament: Id.nullable() }),
    reply: Empty,
  },
} as const satisfies Requests;

export const tournamentPushes = {
  "tournament.call": CallNews.describe("The caller is called to check in or to a game, or no longer is"),
  "tournament.changed": z.object({ tournament: Id }).describe("The tournament that the socket watches has changed"),
};
