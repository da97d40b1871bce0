import { z } from "zod";
import { BotLevel, Empty, GameData, GameId, Id, Seat, Time, UserRef } from "./basics.ts";
import { ChatMessage } from "./chat.ts";
import type { Requests } from "./endpoint.ts";

const Sitter = z.object({
  user: UserRef.nullable(),
  bot: BotLevel.nullable(),
  rating: z.int().nullable(),
  ready: z.boolean().describe("Has asked for a rematch"),
});
export type Sitter = z.infer<typeof Sitter>;

export const Table = z.object({
  id: Id,
  number: z.int(),
  version: z.int().describe("Goes up with each change: keep the copy with the highest"),
  game: GameId,
  options: GameData,
  rated: z.boolean().describe("Whether a game here counts, if two people with passwords play it"),
  private: z.boolean(),
  host: Id.nullable().describe("Null at the lobby's empty table, until someone sits"),
  seats: z.array(Sitter.nullable()),
  minPlayers: z.int(),
  latecomers: z.boolean().describe("Whether one may sit down while a match runs"),
  match: Id.nullable().describe("The running match"),
  lastMatch: Id.nullable().describe("The match that ended last"),
});
export type Table = z.infer<typeof Table>;

const atTable = z.object({ table: Id });
const atSeat = z.object({ table: Id, seat: Seat });
const tableReply = z.object({ table: Table });
const terms = { options: GameData, rated: z.boolean().optional() };
const lobbyPage = { tables: z.array(Table), total: z.int().describe("All public tables"), online: z.int() };

export const tableRequests = {
  "lobby.join": {
    summary: "Follow the lobby: its chat, and a bounded page of tables with those that wait for players first",
    access: "visitor",
    fields: Empty,
    reply: z.object({ ...lobbyPage, chat: z.array(ChatMessage) }),
  },
  "lobby.leave": { summary: "Stop following the lobby", access: "visitor", fields: Empty, reply: Empty },
  "table.create": {
    summary: "Open a table and sit in seat 0 as its host, leaving any other table",
    access: "player",
    fields: z.object({
      game: GameId,
      ...terms,
      private: z
        .boolean()
        .optional()
        .describe("Listed nowhere, and so reached only by its id. It can't be changed later"),
    }),
    reply: tableReply,
  },
  "table.sit": {
    summary: "Take a seat, or the first free one, leaving any other",
    access: "player",
    fields: z.object({ table: Id, seat: Seat.optional() }),
    reply: tableReply,
  },
  "table.leave": {
    summary: "Give up the seat, resigning a running match, and stop watching",
    access: "visitor",
    fields: atTable,
    reply: Empty,
  },
  "table.watch": {
    summary: "Follow a table, its chat and its matches. A socket watches one table at a time",
    access: "visitor",
    fields: atTable,
    reply: z.object({ table: Table, chat: z.array(ChatMessage) }),
  },
  "table.unwatch": { summary: "Stop watching, and keep any seat", access: "visitor", fields: atTable, reply: Empty },
  "table.addBot": {
    summary: "Seat a bot (host only)",
    access: "player",
    fields: atSeat.extend({ level: BotLevel }),
    reply: tableReply,
  },
  "table.remove": {
    summary: "Remove a player or a bot (host only)",
    access: "player",
    fields: atSeat,
    reply: tableReply,
  },
  "table.configure": {
    summary: "Replace the options between games (host only)",
    access: "player",
    fields: z.object({ table: Id, ...terms }),
    reply: tableReply,
  },
  "table.start": {
    summary: "Start a match (host only)",
    access: "player",
    fields: atTable,
    reply: z.object({ match: Id }),
  },
  "table.rematch": {
    summary: "Ask to play again. The match starts when every person at the table has asked",
    access: "player",
    fields: atTable,
    reply: z.object({ match: Id.nullable() }),
  },
  "queue.join": {
    summary: "Wait for a rated duel in mode single or kof. Pairing seats both at a new table",
    access: "player",
    fields: z.object({ game: z.literal("duel"), options: z.strictObject({ mode: z.enum(["single", "kof"]) }) }),
    reply: z.object({ since: Time }),
  },
  "queue.leave": {
    summary: "Stop waiting. Closing the last socket does so too",
    access: "player",
    fields: Empty,
    reply: Empty,
  },
} as const satisfies Requests;

export const tablePushes = {
  "lobby.update": z
    .object({ ...lobbyPage, removed: z.array(Id) })
    .describe("The tables of the lobby's page that are new or changed, and those that left it"),
  "table.update": tableReply.describe("A table changed where the caller sits, just sat, or watches"),
  "table.closed": atTable.describe("The table is gone"),
  "queue.alone": Empty.describe("Nobody suitable has come for a while: offer a bot. The caller is still queued"),
};
