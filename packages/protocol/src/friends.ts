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

export const Challenge = z.object({ from: UserRef, table: Table });
export type Challenge = z.infer<typeof Challenge>;

const aboutOne = { access: "player", params: ById, reply: Friends } as const;

export const friendRoutes = {
  "GET /friends": { summary: "Friends, requests and blocks", access: "player", reply: Friends },
  "PUT /friends/:id": { summary: "Ask someone to be a friend, or accept their request", ...aboutOne },
  "DELETE /friends/:id": { summary: "Remove a friend, or decline or withdraw a request", ...aboutOne },
  "PUT /blocks/:id": { summary: "Block someone, which parts the two at tables, in the queue and in chat", ...aboutOne },
  "DELETE /blocks/:id": { summary: "Lift a block", ...aboutOne },
} as const satisfies Routes;

export const friendRequests = {
  "friend.challenge": {
    summary: "Open a private table and invite someone, who accepts by sitting down. They may allow only friends",
    access: "player",
    fields: z.object({ user: Id, game: GameId, options: GameData, rated: z.boolean().optional() }),
    reply: z.object({ table: Table }),
  },
  "friend.decline": {
    summary: "Turn down a challenge",
    access: "player",
    fields: z.object({ user: Id }),
    reply: Empty,
  },
} as const satisfies Requests;

export const friendPushes = {
  "friend.changed": Empty.describe("The caller's friends or requests changed, or a friend came or went"),
  "friend.challenge": Challenge.describe("A challenger waits at a table, or has changed its options"),
  "friend.withdrawn": z
    .object({ table: Id })
    .describe("A challenge to the caller has ended without their sitting down"),
  "friend.declined": z.object({ from: UserRef }).describe("Someone turned down the caller's challenge"),
};
