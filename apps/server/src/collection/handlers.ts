import { type collectionRoutes, limits } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import type { Handlers } from "../platform/handlers.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { buy, collectionOf, useCardBack } from "./collection.ts";
import type { Unlock } from "./progress.ts";

export function collectionHandlers(db: Db, unlocks: Unlock[]): Pick<Handlers, keyof typeof collectionRoutes> {
  return {
    "GET /collection": ({ caller }) => collectionOf(db, unlocks, caller?.id ?? null),
    async "POST /collection/purchases"({ caller, body }) {
      await buy(db, unlocks, caller.id, body.kind, body.item);
      return collectionOf(db, unlocks, caller.id);
    },
    async "PUT /collection/card-back"({ caller, body }) {
      await useCardBack(db, caller.id, body.item);
      return collectionOf(db, unlocks, caller.id);
    },
    async "GET /me/ledger"({ caller, query }) {
      const found = await db.ledgerEntry.findMany({
        where: { userId: caller.id },
        select: { at: true, xp: true, coins: true, kind: true, subject: true },
        orderBy: { at: "desc" },
        ...pageWindow(query.page, limits.historyPage),
      });
      const { rows, more } = pageOf(found, limits.historyPage);
      return { entries: rows.map((row) => ({ ...row, at: row.at.getTime() })), more };
    },
  };
}
