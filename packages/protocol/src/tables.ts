import { z } from "zod";
import { BotLevel, Empty, GameData, GameId, Id, Seat, Time, typedLine, UserRef } from "./basics.ts";
import { ChatMessage } from "./chat.ts";
import type { Requests } from "./endpoint.ts";
import { limits } from "./limits.ts";
import { StandingsEntry } from "./standings.ts";

const Sitter = z.object({
  user: UserRef.nullable(),
  bot: BotLevel.nullable(),
  rating: z.int().nullable(),
  ready: z.boolean().describe("Has asked for the next game"),
  agreed: z.boolean().describe("Has agreed to a rated game with these options, so the host may start one"),
});
export type Sitter = z.infer<typeof Sitter>;

const Unrated = z.enum(["options", "casual", "bot", "guest", "played_enough"]);
export type Unrated = z.infer<typeof Unrated>;

export const Table = z.object({
  id: Id,
  number: z.int(),
  name: z.string().nullable(),
  version: z.int().describe("Goes up with each change: keep the copy with the highest"),
  game: GameId,
  options: GameData,
  rated: z.boolean().describe("Whether the next game here counts"),
  unrated: Unrated.nullable().describe("Why it doesn't: the first of these that holds. `casual` is the host's choice"),
  private: z.boolean(),
  group: Id.optional().describe("Only its members know of the table"),
  host: Id.nullable().describe(
    "Null at the lobby's empty table. A live quiz keeps its host even while they have no seat",
  ),
  seats: z.array(Sitter.nullable()),
  challenged: UserRef.nullable().describe("Whoever has yet to answer a challenge to this table"),
  removed: z.int().describe("How many people the host has removed. They can't sit here"),
  minPlayers: z.int(),
  latecomers: z.boolean().describe("Whether one may sit down while a match runs"),
  match: Id.nullable().describe("The running match"),
  lastMatch: Id.nullable().describe("The match that ended last"),
});
export type Table = z.infer<typeof Table>;

export const QueuePlace = z.object({
  mode: z.string().max(40),
  since: Time,
  alone: z.boolean().describe("Nobody suitable has come for a while"),
  filling: z.boolean().describe("The caller has agreed to bots in the seats that are still empty"),
});
export type QueuePlace = z.infer<typeof QueuePlace>;

const seen = z.int32().optional().describe("Of the table as the caller saw it, in case its options have changed since");
const atTable = z.object({ table: Id });
const atSeat = z.object({ table: Id, seat: Seat });
const tableReply = z.object({ table: Table });
const TableName = typedLine(0, limits.tableName).describe("A blank one is none");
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
    summary: "Open a table and sit in seat 0 as its host, leaving any other table and the queue",
    access: "player",
    fields: z.object({
      game: GameId,
      ...terms,
      name: TableName.optional(),
      private: z
        .boolean()
        .optional()
        .describe("Listed nowhere, and so reached only by its id. It can't be changed later"),
      group: Id.optional().describe("One of the caller's. Only its members see the table and its matches"),
    }),
    reply: tableReply,
  },
  "table.terms": {
    summary: "What a table with these options would be",
    access: "player",
    fields: z.object({ game: GameId, options: GameData }),
    reply: z.object({
      ratable: z.boolean().describe("Whether its games could be rated"),
      minPlayers: z.int(),
      seats: z.int(),
    }),
  },
  "table.sit": {
    summary: "Take a seat, or the first free one, leaving any other and the queue. It agrees to the first game",
    access: "player",
    fields: z.object({ table: Id, seat: Seat.optional(), version: seen }),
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
  "table.fill": {
    summary: "Seat a bot in every free seat (host only)",
    access: "player",
    fields: atTable.extend({ level: BotLevel }),
    reply: tableReply,
  },
  "table.rename": {
    summary: "Name the table (host only). An admin may clear any table's name",
    access: "player",
    fields: atTable.extend({ name: TableName }),
    reply: tableReply,
  },
  "table.remove": {
    summary: "Remove a bot, or a player, who can't sit here again (host only)",
    access: "player",
    fields: atSeat,
    reply: tableReply,
  },
  "table.readmit": {
    summary: "Let those who were removed sit here again (host only)",
    access: "player",
    fields: atTable,
    reply: tableReply,
  },
  "table.configure": {
    summary: "Replace the options between games (host only). One that the table hides stays, if sent back as shown",
    access: "player",
    fields: z.object({ table: Id, ...terms }),
    reply: tableReply,
  },
  "table.start": {
    summary: "Start a match (host only). A rated one needs the other player to have agreed",
    access: "player",
    fields: atTable,
    reply: z.object({ match: Id }),
  },
  "table.rematch": {
    summary:
      "Ask for the next game, which starts when every person at the table has asked; with `agree: false`, take that back",
    access: "player",
    fields: atTable.extend({ agree: z.boolean().default(true), version: seen }),
    reply: z.object({ match: Id.nullable() }),
  },
  "queue.join": {
    summary: "Wait for a duel in one of the catalog's `queued` modes. Pairing seats all at a new table",
    access: "player",
    fields: z.object({ game: z.literal("duel"), options: z.strictObject({ mode: QueuePlace.shape.mode }) }),
    reply: z.object({ since: Time }),
  },
  "queue.fill": {
    summary: "Agree to bots in the empty seats. Others who wait get a few seconds to agree too; the game is unrated",
    access: "player",
    fields: Empty,
    reply: Empty,
  },
  "queue.leave": {
    summary: "Stop waiting. So does sitting down, starting a game, or having no socket for 30 seconds",
    access: "player",
    fields: Empty,
    reply: Empty,
  },
} as const satisfies Requests;

export const tablePushes = {
  "lobby.update": z
    .object({ ...lobbyPage, removed: z.array(Id) })
    .describe("The tables of the lobby's page that are new or changed, and those that left it"),
  "lobby.leaders": z.object({ entries: z.array(StandingsEntry) }).describe("The top of the duel's standings changed"),
  "table.update": tableReply.describe("A table changed where the caller sits, just sat, or watches"),
  "table.closed": atTable.describe("The table is gone"),
  "queue.update": z.object({ place: QueuePlace.nullable() }).describe("The caller's place in the queue changed"),
  "queue.alone": Empty.describe("Nobody suitable has come for a while: offer a bot. The caller is still queued"),
};
