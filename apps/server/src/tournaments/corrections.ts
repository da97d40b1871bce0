// What an organiser does to one pairing, within an edit.
import { Refusal, tournamentLimits } from "@taoyuan/protocol";
import { gamesBeforeReplay, ruling, verdictOf } from "@taoyuan/tournaments";
import type { FindGame } from "../matches/hosted-game.ts";
import { HOUR } from "../platform/calendar.ts";
import type { TournamentEdit } from "./edit.ts";
import { rolesIn } from "./games.ts";
import { readRounds } from "./statements.ts";
import type { StoredPairing } from "./stored.ts";

const TOO_LATE = {
  zh: `比赛结束 ${tournamentLimits.correctionHours} 小时后不能再改`,
  en: `Results stand ${tournamentLimits.correctionHours} hours after the end`,
};
const PLAYED_ON = { zh: "后面的轮次已经开打，不能再改这一场", en: "A later round has begun, so this can't be changed" };
const NO_SUCH_RESULT = { zh: "这一场不能判成这个结果", en: "This pairing can't have that result" };
const NOTHING_TO_REPLAY = { zh: "这一场没有可以重赛的对局", en: "This pairing has no game to replay" };
const HAS_LEFT = { zh: "有选手已经退赛，不能重赛", en: "A player has withdrawn, so it can't be replayed" };

/** A finished tournament runs again, until its end and its trophies have been worked out anew. */
async function reopen(edit: TournamentEdit, id: string): Promise<StoredPairing> {
  const { id: tournamentId, state, endedAt } = edit.tournament;
  const found = await edit.tx.tournamentPairing.findFirst({ where: { id, tournamentId }, select: { round: true } });
  const round = found ? await readRounds(edit.tx, { tournamentId, from: found.round, to: found.round }) : [];
  const pairing = round.find((each) => each.id === id);
  if (!pairing) throw new Refusal("not_found");
  if (state !== "finished") return pairing;
  if (Date.now() - (endedAt?.getTime() ?? 0) > tournamentLimits.correctionHours * HOUR)
    throw new Refusal("stale_prompt", TOO_LATE);
  await edit.update({ state: "running" });
  await edit.updateEntries(
    edit.entries.filter(({ trophy }) => trophy),
    { trophy: null },
  );
  return pairing;
}

/** Takes back the rounds that rest on this one, as long as nothing in them has been played or ruled. */
async function takeBackAfter(edit: TournamentEdit, { round }: StoredPairing): Promise<void> {
  const { id: tournamentId } = edit.tournament;
  for (let next = round + 1; ; next++) {
    const later = await readRounds(edit.tx, { tournamentId, from: next, to: next });
    if (!later.length) break;
    if (later.some(({ matchId, games, verdict }) => matchId || games.length || verdict?.by === "organiser"))
      throw new Refusal("stale_prompt", PLAYED_ON);
  }
  const { count } = await edit.tx.tournamentPairing.deleteMany({ where: { tournamentId, round: { gt: round } } });
  if (!count) return;
  edit.open = [];
  await edit.updateEntries(edit.entries, { ready: false });
}

/** `named` are the winners' ids as the tournament shows them. */
export async function setResult(
  edit: TournamentEdit,
  byId: string,
  pairingId: string,
  named: string[],
  findGame: FindGame,
): Promise<void> {
  const pairing = await reopen(edit, pairingId);
  const players = edit.playersOf(pairing);
  const winners = named.map((shown) => players.find(({ id, userId }) => (userId ?? id) === shown)?.id ?? "");
  const { matchId } = pairing;
  const hosted = findGame(edit.tournament.game);
  const roles =
    matchId && edit.rules.format === "tables" ? await rolesIn(edit.tx, matchId, pairing.players, hosted) : undefined;
  const verdict = ruling(edit.rules, pairing, winners, roles);
  if (!verdict) throw new Refusal("invalid_request", NO_SUCH_RESULT);
  if (edit.rules.format === "knockout" && verdict.winners[0] !== pairing.verdict?.winners[0]) {
    await takeBackAfter(edit, pairing);
    await edit.updateEntries(
      players.filter(({ id, out }) => out === "absent" && winners.includes(id)),
      { out: null },
    );
  }
  await edit.rewrite({ ...pairing, verdict });
  await edit.log("ruled", byId, { ...pairing, winners: verdict.winners });
}

/** `match` is the running game, or else the last. Between the games of a series it is needed, so that a request sent twice voids only one. */
export async function replay(edit: TournamentEdit, byId: string, pairingId: string, match?: string): Promise<void> {
  const pairing = await reopen(edit, pairingId);
  const { players, matchId, verdict, games } = pairing;
  const isNamed = match !== undefined && match === games.findLast((game) => !game.void)?.match;
  const isAnother = matchId !== null && match !== undefined && match !== matchId;
  if (players.length < 2 || isAnother || !(matchId || verdict || isNamed))
    throw new Refusal("stale_prompt", NOTHING_TO_REPLAY);
  if (games.length >= tournamentLimits.games - 1) throw new Refusal("limit_reached");
  await takeBackAfter(edit, pairing);
  await edit.updateEntries(
    edit.playersOf(pairing).filter(({ out }) => out === "absent"),
    { out: null },
  );
  const reopened = { ...pairing, games: matchId ? games : gamesBeforeReplay(edit.rules, pairing), verdict: null };
  if (verdictOf(edit.rules, reopened, edit.out)) throw new Refusal("not_ready", HAS_LEFT);
  await edit.rewrite(reopened);
  await edit.log("replayed", byId, pairing);
}
