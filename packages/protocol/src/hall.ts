import { z } from "zod";
import { Account } from "./accounts.ts";
import { Empty, GameId, Id, Time } from "./basics.ts";
import type { Requests, Routes } from "./endpoint.ts";
import { Challenge } from "./friends.ts";
import { QueuePlace } from "./tables.ts";

/** The host's switches, as everyone may see them. */
export const HallStatus = z.object({
  service: z
    .enum(["open", "draining", "paused"])
    .describe("Draining and paused refuse new games; paused also halts running ones"),
  registration: z.enum(["open", "invitation", "closed"]),
  guests: z.boolean(),
  visitors: z
    .enum(["auto", "on", "off"])
    .describe("Whether one may look without a login. With auto, only while registration is open"),
  chat: z.boolean(),
  directMessages: z.boolean(),
  gamesOff: z.array(GameId),
  announcement: z.string(),
});
export type HallStatus = z.infer<typeof HallStatus>;

const HallInfo = HallStatus.extend({
  version: z.string(),
  timeZone: z.string(),
  publicUrl: z.string().nullable().describe("For invitations. Null while the hall serves only its own machine"),
});
export type HallInfo = z.infer<typeof HallInfo>;

const RunningMatch = z.object({ id: Id, game: GameId, table: Id.nullable() });
export type RunningMatch = z.infer<typeof RunningMatch>;

const Greeting = z.object({
  user: Account.nullable(),
  matches: z.array(Id).describe("The caller's running matches, whose updates now flow"),
  running: z.array(RunningMatch).describe("The same matches, with their games and tables"),
  table: Id.nullable().describe("Where the caller sits"),
  queue: QueuePlace.nullable(),
  challenges: z.array(Challenge).describe("Those that wait for the caller's answer"),
  hall: HallInfo,
  now: Time,
});
export type Greeting = z.infer<typeof Greeting>;

export const hallRoutes = {
  "GET /hall": { summary: "The hall's address, version and switches", access: "anyone", reply: HallInfo },
} as const satisfies Routes;

export const hallRequests = {
  hello: {
    summary: "Say who is calling. Without a token one may at most look",
    access: "anyone",
    fields: z.object({ token: z.string().max(2000).nullish() }),
    reply: Greeting,
  },
  ping: {
    summary: "Check that the connection lives",
    access: "visitor",
    fields: Empty,
    reply: z.object({ now: Time }),
  },
} as const satisfies Requests;

export const hallPushes = {
  "hall.status": z.object({ status: HallStatus }).describe("The host changed a switch or the announcement"),
  "hall.time": z.object({ now: Time }).describe("The hall's clock was set. Running matches restate their times next"),
  "account.changed": Empty.describe("The caller's name, role or standing with the host changed"),
};
