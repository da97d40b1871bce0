import { Catalog } from "./duel/catalog.ts";
import type { Routes } from "./endpoint.ts";

export const duelRoutes = {
  "GET /duel/catalog": { summary: "Every card, hero and skill, with its texts", access: "visitor", reply: Catalog },
} as const satisfies Routes;
