import { z } from "zod";
import { ById, Id } from "./basics.ts";
import { Catalog } from "./duel/catalog.ts";
import { Review } from "./duel/review.ts";
import type { Routes } from "./endpoint.ts";

import { limits } from "./limits.ts";

const Tally = z.object({ games: z.int(), wins: z.int(), draws: z.int() });
const Solved = z.object({ solved: z.array(Id).max(limits.solved) });

export const duelRoutes = {
  "GET /duel/catalog": {
    summary: "Every card, hero, skill, pack and mode, with its texts",
    access: "visitor",
    reply: Catalog,
  },
  "GET /duel/modes": { summary: "The catalog's modes alone", access: "visitor", reply: Catalog.pick({ modes: true }) },
  "GET /duel/heroes/:id": {
    summary: "How a hero has done in this hall in people's hands, by mode: with other people, and among bots alone",
    access: "visitor",
    params: ById,
    reply: z.object({ modes: z.array(z.object({ mode: z.string(), withPeople: Tally, amongBots: Tally })) }),
  },
  "GET /duel/solved": {
    summary: "The ids of the lessons and puzzles that the caller has solved",
    access: "player",
    reply: Solved,
  },
  "POST /duel/solved": {
    summary: "Add to them. They earn nothing, so the caller's word is taken",
    access: "player",
    body: Solved,
    reply: Solved,
  },
  "GET /matches/:id/review": {
    summary:
      "For a player of a finished duel: each of their real choices, judged by what they could know. The first call starts the work",
    access: "player",
    params: ById,
    reply: Review,
  },
} as const satisfies Routes;
