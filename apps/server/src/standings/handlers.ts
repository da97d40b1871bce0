import { type DuelList, Refusal, type RouteReply, type ScoreEntry, type StandingsEntry } from "@taoyuan/protocol";
import type { Friends } from "../friends/friends.ts";
import { memberIdsOf, requireRole } from "../groups/membership.ts";
import type { HandlersFor } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import { duelStandings } from "./duel-standings.ts";
import { ladderStandings } from "./ladders.ts";
import { hallOfFame } from "./scores.ts";
import { type Column, RECORD, type StandingsFiles } from "./standings-file.ts";

type Reader = (page: number, viewerId: string | null, size?: number) => Promise<RouteReply<"GET /leaderboards/duel">>;

const RATING: Column<StandingsEntry>[] = [
  [{ zh: "等级分", en: "Rating" }, ({ rating }) => rating],
  [{ zh: "暂定", en: "Provisional" }, ({ provisional }) => Number(provisional)],
];
const GAIN: Column<StandingsEntry> = [{ zh: "本周涨跌", en: "Change" }, ({ gain = 0 }) => gain];

export function standingsHandlers(
  { db, calendar }: Platform,
  friends: Friends,
  files: StandingsFiles,
  ladderOf: (mode: string) => string | undefined,
): HandlersFor<`GET /leaderboards/${string}`> {
  /** Null for everyone. */
  async function peopleOf({ scope, group }: DuelList, callerId: string | null): Promise<string[] | null> {
    if (group) return requireRole(db, group, callerId).then(() => memberIdsOf(db, group));
    if (scope === "everyone") return null;
    if (!callerId) throw new Refusal("unauthorized");
    return [callerId, ...(await friends.idsOf(callerId))];
  }

  async function readerOf(list: DuelList, callerId: string | null): Promise<Reader> {
    const { mode, period } = list;
    const among = await peopleOf(list, callerId);
    const ladder = mode === undefined ? undefined : ladderOf(mode);
    if (ladder && period !== "all") throw new Refusal("invalid_request", `period: ${ladder} has no weekly standings`);
    if (ladder) return (...paging) => ladderStandings(db, { ladder, among }, ...paging);
    const week = period === "week" ? calendar.week(Date.now()) : null;
    return (...paging) => duelStandings(db, { week, among }, ...paging);
  }

  /** Each game has figures of its own, which keep the names that they have in `detail`. */
  function figuresOf(entries: ScoreEntry[]): Column<ScoreEntry>[] {
    const names = [...new Set(entries.flatMap(({ detail }) => Object.keys(detail)))];
    return [
      ...names.map((name): Column<ScoreEntry> => [{ zh: name, en: name }, ({ detail }) => detail[name] ?? ""]),
      [{ zh: "日期", en: "Day" }, ({ at }) => calendar.day(at)],
    ];
  }

  return {
    async "GET /leaderboards/duel"({ query, caller }) {
      const callerId = caller?.id ?? null;
      return (await readerOf(query, callerId))(query.page, callerId);
    },
    async "GET /leaderboards/duel.csv"({ query, caller }) {
      const read = await readerOf(query, caller.id);
      return files.write({
        name: "standings",
        callerId: caller.id,
        language: query.language,
        groupId: query.group,
        read: (page, size) => read(page, null, size),
        columns: () => [...RATING, ...(query.period === "week" ? [GAIN] : []), ...RECORD],
      });
    },
    "GET /leaderboards/scores": ({ query, caller }) => hallOfFame(db, query.board, query.page, caller?.id ?? null),
    "GET /leaderboards/scores.csv": ({ query: { board, language }, caller }) =>
      files.write({
        name: board,
        callerId: caller.id,
        language,
        read: (page, size) => hallOfFame(db, board, page, null, size),
        columns: figuresOf,
      }),
  };
}
