import type { profileRoutes } from "@taoyuan/protocol";
import type { Unlock } from "../collection/progress.ts";
import type { Archive } from "../matches/archive.ts";
import { admit } from "../matches/sheet.ts";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { type Exporters, exportAccount } from "./export.ts";
import { pastMatchesOfGroup } from "./group-history.ts";
import { me, pastDuels, profile, rewardsOf } from "./profiles.ts";

export function profileHandlers(
  { db, rates }: Platform,
  archive: Archive,
  unlocks: Unlock[],
  exporters: Exporters,
): Pick<Handlers, keyof typeof profileRoutes | "GET /groups/:id/matches"> {
  const exports = rates.define("export", { times: 5, seconds: 600 });
  return {
    "GET /me": ({ caller }) => me(db, caller.id),
    async "GET /me/export"({ caller }) {
      await exports.spend(caller.id);
      return exportAccount(db, caller.id, exporters);
    },
    "GET /users/:id": ({ params }) => profile(db, params.id),
    "GET /users/:id/duels": ({ params, query, caller }) => pastDuels(db, params.id, query.page, caller?.id ?? null),
    "GET /groups/:id/matches": ({ params, query, caller }) => pastMatchesOfGroup(db, params.id, query.page, caller.id),
    async "GET /matches/:id/rewards"({ params, caller }) {
      const userId = caller?.id ?? null;
      await admit(db, await archive.sheet(params.id), { userId, watching: null });
      return rewardsOf(db, unlocks, params.id, userId);
    },
  };
}
