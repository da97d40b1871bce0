import { z } from "zod";
import { Id, Time } from "./basics.ts";
import type { Routes } from "./endpoint.ts";

const Daily = z.object({
  day: z.string(),
  board: z.string(),
  endsAt: Time,
  own: z.object({ match: Id, ended: z.boolean() }).nullable(),
});

const today = {
  summary: "Today's puzzle: its hall of fame, and the caller's one try at it",
  access: "visitor",
  reply: Daily,
} as const;

export const dailyRoutes = { "GET /24/daily": today, "GET /minesweeper/daily": today } as const satisfies Routes;
