import { z } from "zod";
import { ById, Empty, GameData, GameId, Id, UserRef } from "./basics.ts";
import type { Requests, Routes } from "./endpoint.ts";
import { Table } from "./tables.ts";

const Friend = UserRef.extend({
  status: z.enum(["offline", "online", "playing"]),
  table: Id.nullable().describe("The public table where they sit"),
});
export type Friend = z.infer<typeof Friend>;

const Friends = z.object({
  friends: z.array(Friend),
  incoming: z.array(UserRef),
  outgoing: z.array(UserRef),
  blocked: z.array(UserRef),
});
export type Friends = z.infer<typeof Friends>;

const aboutOne = { access: "player", params: ById, reply: Friends } as const;

export const friendRoutes = {
  "GET /friends": { summary: "Friends, requests and blocks", access: "player", reply: Friends },
  "PUT /friends/:id": { summary: "Ask someone to be a friend, or accept their request", ...aboutOne },
  "DELETE /friends/:id": { summary: "Remove a friend, or decline or withdraw a request", ...aboutOne },
  "PUT /blocks/:id": { summary: "Block someone in every channel, in the queue and at one's tables", ...aboutOne },
  "DELETE /blocks/:id": { summary: "Lift a block", ...aboutOne },
} as const satisfies Routes;

export const friendRequests = {
  "friend.challenge": {
    summary: "Open a private table and invite a friend, who accepts by sitting down",
    access: "player",
    fields: z.object({ user: Id, game: GameId, options: GameData, rated: z.boolean().optional() }),
    reply: z.object({ table: Table }),
  },
  "friend.decline": {
    summary: "Turn down a friend's challenge",
    access: "player",
    fields: z.object({ user: Id }),
    reply: Empty,
  },
} as const satisfies Requests;

export const friendPushes = {
  "friend.changed": Empty.describe("The caller's friends or requests changed, or a friend came or went"),
  "friend.challenge": z.object({ from: UserRef, table: Table }).describe("A friend waits at a table"),
  "friend.withdrawn": z
    .object({ table: Id })
    .describe("A challenge to the caller is over: the challenger left its table, or began without the caller"),
  "friend.declined": z.object({ from: UserRef }).describe("A friend turned down the caller's challenge"),
};
