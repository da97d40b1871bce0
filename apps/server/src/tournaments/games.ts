import { limits, Refusal } from "@taoyuan/protocol";
import { type Game, verdictOf } from "@taoyuan/tournaments";
import type { Entrant, FindGame, Finished, HostedGame } from "../matches/hosted-game.ts";
import { readPage } from "../matches/statements.ts";
import type { Sql } from "../platform/database/sql.ts";
import type { Connection } from "../platform/database/statement.ts";
import type { TableGames } from "../tables/table-games.ts";
import type { TournamentEdit } from "./edit.ts";
import { claimPairing, readPairingOfMatch, spendReadiness, touchTournament } from "./statements.ts";
import { ORIGIN, type StoredPairing, savePairing } from "./stored.ts";

/** Starts a pairing's next game, unless its players are no longer as they were `seen`: all ready, or out. */
export function startGame(tables: TableGames, seen: TournamentEdit, pairing: StoredPairing): Promise<string> {
  const { id, name, game, rated, groupId } = seen.tournament;
  const players = seen.playersOf(pairing);
  const isTable = seen.rules.format === "tables";
  return tables.startFixture({
    name: [...name].slice(0, limits.tableName).join(""),
    game,
    options: { ...(seen.tournament.options as object), ...(isTable && { seats: players.length }) },
    entrants: players.map(({ userId, out }): Entrant => (userId && !out ? { userId } : { bot: "normal" })),
    hostLeads: isTable,
    rated,
    groupId,
    origin: { kind: ORIGIN, id },
    async claim(tx, made) {
      const [tournament] = await touchTournament(tx, { id });
      const [claimed] = await claimPairing(tx, { id: pairing.id, ...made });
      const now = await spendReadiness(tx, { ids: pairing.players });
      const isAsSeen = now.every(({ id, ready, isOut }) => (seen.out.has(id) ? isOut : ready));
      if (tournament?.paused !== false || !claimed || !isAsSeen) throw new Refusal("not_ready");
    },
  });
}

export async function rolesIn(
  tx: Connection,
  matchId: string,
  players: string[],
  hosted: HostedGame,
): Promise<Game["roles"]> {
  const [first] = await readPage(tx, { matchId, after: 0, upTo: 1 });
  const roles = hosted.rolesDealt?.(first?.told.map(({ event }) => event) ?? []);
  return players.map((_, seat) => roles?.get(seat) ?? null);
}

async function partsAtTable(
  tx: Sql,
  { id: matchId, game, seats }: Finished,
  players: string[],
  findGame: FindGame,
): Promise<Pick<Game, "roles" | "deserters">> {
  const stayed = seats.map(({ bot, standing }) => !bot && standing?.played && !standing.team?.deserted);
  return {
    roles: await rolesIn(tx, matchId, players, findGame(game)),
    deserters: players.filter((_, seat) => !stayed[seat]),
  };
}

/** In the result's transaction. Returns the pairing, or nothing if it no longer waited for this game. */
export async function countGame(
  tx: Sql,
  tournamentId: string,
  finished: Finished,
  findGame: FindGame,
): Promise<StoredPairing | undefined> {
  const { id: match, seats } = finished;
  const [tournament] = await touchTournament(tx, { id: tournamentId });
  const [before] = await readPairingOfMatch(tx, { matchId: match });
  if (!tournament || !before) return undefined;
  const { rules, waitMinutes } = tournament;
  const { players } = before;
  const game: Game = {
    match,
    winners: players.filter((_, seat) => seats[seat]?.outcome === "win"),
    void: seats.some(({ outcome }) => outcome === null),
    ...(rules.format === "tables" && (await partsAtTable(tx, finished, players, findGame))),
  };
  const pairing = { ...before, games: [...before.games, game] };
  const out = (await spendReadiness(tx, { ids: players })).flatMap(({ id, isOut }) => (isOut ? id : []));
  return savePairing(tx, { ...pairing, verdict: verdictOf(rules, pairing, new Set(out)) }, waitMinutes);
}
