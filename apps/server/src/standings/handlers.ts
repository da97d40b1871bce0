import { Refusal } from "@taoyuan/protocol";
import type { Friends } from "../friends/friends.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { duelStandings } from "./duel-standings.ts";
import { ladderStandings } from "./ladders.ts";
import { hallOfFame } from "./scores.ts";

export function standingsHandlers(
  { db, calendar }: Platform,
  friends: Friends,
  ladderOf: (mode: string) => string | undefined,
): HandlersFor<`GET /leaderboards/${string}`> {
  return {
    async "GET /leaderboards/duel"({ query: { mode, period, scope, page }, caller }) {
      if (scope === "friends" && !caller) throw new Refusal("unauthorized");
      const among = scope === "friends" && caller ? [caller.id, ...(await friends.idsOf(caller.id))] : null;
      const ladder = mode === undefined ? undefined : ladderOf(mode);
      if (ladder && period !== "all") throw new Refusal("invalid_request", `period: ${ladder} has no weekly standings`);
      if (ladder) return ladderStandings(db, { ladder, among }, page, caller?.id ?? null);
      const week = period === "week" ? calendar.week(Date.now()) : null;
      return duelStandings(db, { week, among }, page, caller?.id ?? null);
    },
    "GET /leaderboards/scores": ({ query, caller }) => hallOfFame(db, query.board, query.page, caller?.id ?? null),
  };
}
