// What an entrant does, each within an edit.
import { type Account, Refusal, tournamentLimits } from "@taoyuan/protocol";
import { byeForLatecomer, type Field, isOpenEnded, roundsOf, verdictOf } from "@taoyuan/tournaments";
import type { Tournament } from "../generated/client.ts";
import { requireState } from "./access.ts";
import type { TournamentEdit } from "./edit.ts";
import { readRounds } from "./statements.ts";
import { type Entry, entrantsOf, type StoredPairing } from "./stored.ts";

const TOO_LATE = { zh: "已经没有空位给迟到的人了", en: "There is no place left for a late entry" };
const FULL = { zh: "报名人数已满", en: "The tournament is full" };
const TOO_MANY = { zh: "你同时报名的比赛太多了", en: "You are in too many tournaments at once" };
const REMOVED = { zh: "主办人已取消你的参赛资格", en: "The organiser has removed you from this tournament" };
const NOT_ENTERED = { zh: "你没有参加这场比赛", en: "You are not in this tournament" };

type Place = { bye?: StoredPairing; refusal?: Refusal };

/** Where one more entrant would go. `latest` is the latest round's pairings. */
export function placeForOneMore(
  { state, cutShort }: Tournament,
  field: Omit<Field, "pairings">,
  latest: StoredPairing[],
): Place {
  const { rules, entrants } = field;
  const round = latest[0]?.round ?? 0;
  if (state === "finished" || cutShort) return { refusal: new Refusal("stale_prompt", TOO_LATE) };
  if (entrants.length >= tournamentLimits.entrants[rules.format])
    return { refusal: new Refusal("limit_reached", FULL) };
  const bye = byeForLatecomer(field, latest);
  const hasRoundsLeft = isOpenEnded(rules) && round < roundsOf(rules, entrants.length + 1);
  return round === 0 || bye || hasRoundsLeft ? { bye } : { refusal: new Refusal("stale_prompt", TOO_LATE) };
}

async function latestRound({ tx, tournament: { id: tournamentId } }: TournamentEdit): Promise<StoredPairing[]> {
  const round =
    (await tx.tournamentPairing.aggregate({ where: { tournamentId }, _max: { round: true } }))._max.round ?? 0;
  return readRounds(tx, { tournamentId, from: round, to: round });
}

export async function enter(edit: TournamentEdit, { id: userId, guest }: Account): Promise<void> {
  const { tx, tournament, rules } = edit;
  requireState(tournament, "open", "running");
  const own = edit.entryOf(userId);
  if (own?.out === "removed") throw new Refusal("forbidden", REMOVED);
  if (own && !own.out) return;
  if (tournament.rated && guest) throw new Refusal("password_needed");
  const others = await tx.tournamentEntry.count({
    where: { userId, out: null, tournament: { state: { not: "finished" } } },
  });
  if (others >= tournamentLimits.entered) throw new Refusal("limit_reached", TOO_MANY);
  if (own) return edit.updateEntries([own], { out: null });

  const entrants = entrantsOf(edit.entries);
  const { bye, refusal } = placeForOneMore(tournament, { rules, entrants }, await latestRound(edit));
  if (refusal) throw refusal;
  const id = await edit.addEntry(userId, tournament.state === "open" ? null : entrants.length + 1);
  if (!bye) return;
  const pairing = { ...bye, players: [...bye.players, id] };
  await edit.rewrite({ ...pairing, verdict: verdictOf(rules, pairing, edit.out) });
}

export async function withdraw(edit: TournamentEdit, userId: string): Promise<void> {
  requireState(edit.tournament, "open", "running");
  const own = edit.entryOf(userId);
  if (!own || own.out === "removed") return;
  // Also when asked again: a crash may have come between the withdrawal and its resignation.
  const matchId = edit.runningGameOf(userId);
  if (matchId) edit.resignations.push({ matchId, userId });
  if (!own.out) await edit.putOut([own], "withdrawn");
}

function requireEntry(edit: TournamentEdit, userId: string): Entry {
  const own = edit.entryOf(userId);
  if (!own || own.out) throw new Refusal("forbidden", NOT_ENTERED);
  return own;
}

export async function checkIn(edit: TournamentEdit, userId: string): Promise<void> {
  const own = requireEntry(edit, userId);
  requireState(edit.tournament, "open");
  if (edit.tournament.checkIn !== "open")
    throw new Refusal("not_ready", { zh: "现在还不能签到", en: "Check-in isn't open" });
  await edit.updateEntries([own], { checkedIn: true });
}

export async function setReady(edit: TournamentEdit, userId: string, ready: boolean): Promise<void> {
  const own = requireEntry(edit, userId);
  requireState(edit.tournament, "running");
  if (own.ready === ready) return;
  if (ready) {
    if (edit.tournament.paused) throw new Refusal("not_ready", { zh: "比赛已暂停", en: "The tournament is paused" });
    const pairing = edit.openPairingOf(own);
    if (!pairing) throw new Refusal("not_ready", { zh: "现在没有你的对局", en: "You have no game to play just now" });
    const isAtTable = await edit.tx.tableSeat.count({ where: { userId, table: { matchId: { not: null } } } });
    if (pairing.matchId || isAtTable) throw new Refusal("in_match");
  }
  await edit.updateEntries([own], { ready });
}
