import {
  type Account,
  Refusal,
  type Tournament,
  type TournamentCover,
  type TournamentDeed,
  type TournamentPairing,
  tournamentLimits,
} from "@taoyuan/protocol";
import { pointsOf, roundsOf, standingsOf, tieBreaksOf } from "@taoyuan/tournaments";
import { LRUCache } from "lru-cache";
import type { Prisma } from "../generated/client.ts";
import { requireRole } from "../groups/membership.ts";
import type { FindGame } from "../matches/hosted-game.ts";
import { inTurn } from "../platform/batches.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import type { Platform } from "../platform/platform.ts";
import { rightsOf, visibleTo } from "./access.ts";
import { placeForOneMore } from "./entries.ts";
import { readEntries } from "./statements.ts";
import { entrantsOf, readPairings, rulesOf, type StoredPairing } from "./stored.ts";

/** A room full of phones asks at once, and shares one reading. It is brief, since names change with no new version. */
const KEPT = { max: 50, ttl: 2000, ttlAutopurge: true };

const named = { select: { id: true, name: true } } as const;
export const entrantCount = { select: { entries: { where: { OR: [{ seed: { not: null } }, { out: null }] } } } };
const withCover = { organiser: named, group: named, _count: entrantCount } satisfies Prisma.TournamentInclude;

type Covered = Prisma.TournamentGetPayload<{ include: typeof withCover }>;
type View = Omit<Tournament, "may">;

function showPairing(pairing: StoredPairing, paused: boolean, shown: (ids: string[]) => string[]): TournamentPairing {
  const { id, round, board, players, games, verdict, matchId, tableId, dueAt } = pairing;
  return {
    id,
    round,
    board,
    players: shown(players),
    table: tableId,
    match: verdict ? (games.findLast((game) => !game.void)?.match ?? null) : matchId,
    dueAt: paused ? null : (dueAt?.getTime() ?? null),
    games: games.map(({ deserters: _, ...game }) => ({ ...game, winners: shown(game.winners) })),
    done: verdict !== null,
    by: verdict?.by ?? null,
    winners: shown(verdict?.winners ?? []),
    points: verdict?.points ?? [],
  };
}

/** Tournaments as their viewers get them. */
export class TournamentViews {
  readonly #platform: Platform;
  readonly #findGame: FindGame;
  readonly #kept = new LRUCache<string, { version: number; view: Promise<View> }>(KEPT);

  constructor(platform: Platform, findGame: FindGame) {
    this.#platform = platform;
    this.#findGame = findGame;
  }

  async list(
    userId: string | null,
    groupId: string | undefined,
    page: number,
  ): Promise<{ tournaments: TournamentCover[]; more: boolean }> {
    const { db } = this.#platform;
    if (groupId) await requireRole(db, groupId, userId);
    const found = await db.tournament.findMany({
      where: groupId ? { groupId } : visibleTo(userId),
      include: withCover,
      orderBy: [{ endedAt: { sort: "desc", nulls: "first" } }, { state: "desc" }, { createdAt: "desc" }],
      ...pageWindow(page, tournamentLimits.page),
    });
    const { rows, more } = pageOf(found, tournamentLimits.page);
    return { tournaments: rows.map((row) => this.#cover(row)), more };
  }

  async show(id: string, caller: Account | null): Promise<Tournament> {
    const { db } = this.#platform;
    const stored = await db.tournament.findUnique({ where: { id } });
    if (!stored) throw new Refusal("not_found");
    const may = await rightsOf(db, stored, caller);
    let kept = this.#kept.get(id);
    if (!kept || kept.version < stored.version) {
      kept = { version: stored.version, view: this.#read(id) };
      this.#kept.set(id, kept);
      kept.view.catch(() => this.#kept.delete(id));
    }
    const view = await kept.view;
    return { ...view, may };
  }

  #cover(stored: Covered): TournamentCover {
    const { id, name, game, rated, group, organiser, state, paused, startsAt, endedAt } = stored;
    const { format, bestOf } = rulesOf(stored);
    return {
      id,
      name,
      format,
      game,
      rated,
      bestOf,
      group,
      organiser,
      state,
      paused,
      options: { ...this.#findGame(game).game.shown(stored.options as object) },
      startsAt: startsAt?.getTime() ?? null,
      endedAt: state === "finished" ? (endedAt?.getTime() ?? null) : null,
      entrants: stored._count.entries,
    };
  }

  /** Each part is read after those that name it, so a change in between leaves nobody unnamed. */
  async #read(id: string): Promise<View> {
    const { db, sql } = this.#platform;
    const stored = await db.tournament.findUniqueOrThrow({ where: { id }, include: withCover });
    const { version, waitMinutes, checkIn, paused } = stored;
    const pairings = await readPairings(sql, id, stored._count.entries);
    const deeds = await inTurn(() =>
      db.tournamentDeed.findMany({
        where: { tournamentId: id },
        include: { by: named },
        orderBy: { id: "asc" },
      }),
    );
    const entries = await inTurn(() => readEntries(sql, { tournamentId: id, ids: null }));

    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    const shown = (ids: string[]): string[] => ids.map((entryId) => byId.get(entryId)?.userId ?? entryId);
    const rules = rulesOf(stored);
    const field = { rules, entrants: entrantsOf(entries), pairings };
    const standings = await inTurn(() => standingsOf(field));
    const round = pairings.at(-1)?.round ?? 0;
    const latest = pairings.filter((pairing) => pairing.round === round);
    return {
      ...this.#cover(stored),
      version,
      round,
      waitMinutes,
      checkIn,
      rounds: roundsOf(rules, Math.max(field.entrants.length, stored.state === "open" ? (rules.rounds ?? 1) + 1 : 2)),
      points: pointsOf(rules),
      tieBreaks: tieBreaksOf(rules),
      takesEntries: !placeForOneMore(stored, field, latest).refusal,
      pairings: pairings.map((pairing) => showPairing(pairing, paused, shown)),
      standings: standings.flatMap((standing) => {
        const entry = byId.get(standing.id);
        if (!entry) return [];
        const { userId, ...facts } = entry;
        return { ...standing, ...facts, id: userId ?? entry.id };
      }),
      deeds: deeds.map(({ id, at, kind, by, round, players, winners }) => ({
        id,
        by,
        round,
        at: at.getTime(),
        players: shown(players),
        winners: shown(winners),
        kind: kind as TournamentDeed["kind"],
      })),
    };
  }
}
