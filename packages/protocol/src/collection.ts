import { z } from "zod";
import { Id, Page, Time } from "./basics.ts";
import type { Routes } from "./endpoint.ts";

const item = { id: Id, owned: z.boolean(), price: z.int() };

const Collection = z.object({
  heroes: z.array(z.object({ ...item, level: z.int().describe("The level that unlocks it for nothing") })),
  cardBacks: z.array(z.object(item)),
  cardBack: Id,
  level: z.int(),
  coins: z.int(),
});
export type Collection = z.infer<typeof Collection>;

const LedgerEntry = z.object({
  at: Time,
  xp: z.int(),
  coins: z.int(),
  kind: z.enum(["match", "hero", "card_back"]),
  subject: Id.describe("The match, hero or card back"),
});
export type LedgerEntry = z.infer<typeof LedgerEntry>;

export const collectionRoutes = {
  "GET /collection": {
    summary: "Every hero and card back, and what the caller (or a new account) owns",
    access: "visitor",
    reply: Collection,
  },
  "POST /collection/purchases": {
    summary: "Buy a hero or a card back",
    access: "player",
    body: z.object({ kind: z.enum(["hero", "card_back"]), item: Id }),
    reply: Collection,
  },
  "PUT /collection/card-back": {
    summary: "Use an owned card back",
    access: "player",
    body: z.object({ item: Id }),
    reply: Collection,
  },
  "GET /me/ledger": {
    summary: "What the caller earned and spent, newest first",
    access: "player",
    query: z.object({ page: Page }),
    reply: z.object({ entries: z.array(LedgerEntry), more: z.boolean() }),
  },
} as const satisfies Routes;
