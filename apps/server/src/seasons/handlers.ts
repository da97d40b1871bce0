import type { seasonRoutes } from "@taoyuan/protocol";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { RECORD, type StandingsFiles } from "../standings/standings-file.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import { gamesPlayedIn, seasonStandings } from "./season-standings.ts";
import { type Seasons, toSeason } from "./seasons.ts";

interface Needs {
  seasons: Seasons;
  files: StandingsFiles;
  switches: Switches;
}

export function seasonHandlers(
  { db, rates }: Platform,
  { seasons, files, switches }: Needs,
): Pick<Handlers, keyof typeof seasonRoutes> {
  const changes = rates.define("season", { times: 30, seconds: 3600 });
  return {
    "GET /seasons": async ({ caller, query }) => ({
      seasons: (await seasons.list(caller?.id ?? null, query.group ?? null)).map(toSeason),
    }),
    async "POST /seasons"({ caller, body }) {
      await changes.spend(caller.id);
      await requireUnmuted(db, caller.id);
      switches.requireDecent(body.name);
      return toSeason(await seasons.name(caller, body));
    },
    async "GET /seasons/:id"({ caller, params: { id }, query }) {
      const viewerId = caller?.id ?? null;
      const season = toSeason(await seasons.find(viewerId, id));
      const games = await gamesPlayedIn(db, id);
      const game = query.game ?? games[0] ?? "duel";
      return { season, game, games, ...(await seasonStandings(db, { seasonId: id, game }, query.page, viewerId)) };
    },
    async "GET /seasons/:id/standings.csv"({ caller, params: { id }, query }) {
      const { name, groupId } = await seasons.find(caller.id, id);
      const game = query.game ?? (await gamesPlayedIn(db, id))[0] ?? "duel";
      return files.write({
        name,
        groupId,
        callerId: caller.id,
        language: query.language,
        read: (page, size) => seasonStandings(db, { seasonId: id, game }, page, null, size),
        columns: () => [[{ zh: "积分", en: "Points" }, ({ points }) => points], ...RECORD],
      });
    },
    async "PATCH /seasons/:id"({ caller, params, body }) {
      await changes.spend(caller.id);
      if (body.name) await requireUnmuted(db, caller.id);
      switches.requireDecent(body.name ?? "");
      return toSeason(await seasons.change(caller, params.id, body));
    },
    async "DELETE /seasons/:id"({ caller, params }) {
      await changes.spend(caller.id);
      await seasons.remove(caller, params.id);
      return {};
    },
  };
}
