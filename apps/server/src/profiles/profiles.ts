import { limits, type Me, type PastMatch, type Profile, type Rewards } from "@taoyuan/protocol";
import { toAccount } from "../accounts/accounts.ts";
import { DEFAULT_CARD_BACK, levelOf, type Unlock, xpForLevel } from "../collection/progress.ts";
import { groupIdsOf } from "../groups/membership.ts";
import { toInfo, toSheet, withPlayers } from "../matches/sheet.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { rankOf } from "../standings/duel-standings.ts";
import { NEWCOMER } from "../standings/glicko2.ts";
import { laddersOf } from "../standings/ladders.ts";
import { ratedRecord } from "../standings/ratings.ts";
import { casualOutcomes, favouriteHeroes } from "./statements.ts";

const CHART_POINTS = 200;
const FAVOURITE_HEROES = 6;

function progressOf(xp: number): Pick<Me, "level" | "xp" | "levelXp" | "nextLevelXp"> {
  const level = levelOf(xp);
  return { level, xp, levelXp: xpForLevel(level), nextLevelXp: xpForLevel(level + 1) };
}

export async function me(db: Db, id: string): Promise<Me> {
  const user = await db.user.findUniqueOrThrow({ where: { id }, include: { rating: true, purse: true } });
  const { xp = 0, coins = 0, cardBack } = user.purse ?? {};
  return {
    ...toAccount(user),
    ...ratedRecord(user.rating),
    ...progressOf(xp),
    coins,
    cardBack: cardBack ?? DEFAULT_CARD_BACK,
    mutedUntil: user.mutedUntil && user.mutedUntil > new Date() ? user.mutedUntil.getTime() : null,
  };
}

export async function profile(db: Db, id: string): Promise<Profile> {
  const user = await db.user.findUniqueOrThrow({
    where: { id },
    include: {
      rating: true,
      purse: true,
      ratingChanges: { where: { ladder: null }, orderBy: { at: "desc" }, take: CHART_POINTS },
    },
  });
  const casual = await casualOutcomes(db, { userId: id });
  const count = (outcome: string): number => casual.find((row) => row.outcome === outcome)?.games ?? 0;
  const heroes = await favouriteHeroes(db, { userId: id, most: FAVOURITE_HEROES });
  return {
    id,
    name: user.name,
    ...ratedRecord(user.rating),
    ...progressOf(user.purse?.xp ?? 0),
    joinedAt: user.createdAt.getTime(),
    rank: await rankOf(db, { week: null, among: null }, id),
    ladders: await laddersOf(db, id),
    casual: { wins: count("win"), losses: count("loss"), draws: count("draw") },
    ratingBefore: user.ratingChanges.at(-1)?.before ?? NEWCOMER.rating,
    takesChallenges: user.challenges === "anyone",
    ratings: user.ratingChanges.toReversed().map(({ at, after }) => ({ at: at.getTime(), rating: after })),
    heroes,
  };
}

export async function pastDuels(
  db: Db,
  userId: string,
  page: number,
  viewerId: string | null,
): Promise<{ duels: PastMatch[]; more: boolean }> {
  const visible = [
    { private: false, groupId: null },
    { private: false, groupId: { in: await groupIdsOf(db, viewerId) } },
    ...(viewerId ? [{ players: { some: { userId: viewerId } } }] : []),
  ];
  const found = await db.matchPlayer.findMany({
    where: { userId, endedAt: { not: null }, match: { game: "duel", OR: visible } },
    include: { match: { include: withPlayers } },
    orderBy: { endedAt: "desc" },
    ...pageWindow(page, limits.historyPage),
  });
  const { rows, more } = pageOf(found, limits.historyPage);
  const changes = await db.ratingChange.findMany({
    where: { userId, matchId: { in: rows.map(({ matchId }) => matchId) } },
  });
  const duels = rows.flatMap(({ match, seat }): PastMatch[] => {
    const sheet = toSheet(match);
    if (!sheet.result || !sheet.endedAt) return [];
    const change = changes.find(({ matchId }) => matchId === match.id);
    const heroes = match.players.map((player) => player.heroes);
    const ratingChange = change ? change.after - change.before : null;
    return [{ ...toInfo(sheet), seat, heroes, result: sheet.result, endedAt: sheet.endedAt.getTime(), ratingChange }];
  });
  return { duels, more };
}

export async function rewardsOf(db: Db, unlocks: Unlock[], matchId: string, userId: string | null): Promise<Rewards> {
  const changes = await db.ratingChange.findMany({ where: { matchId } });
  const entry = userId ? await db.ledgerEntry.findFirst({ where: { userId, kind: "match", subject: matchId } }) : null;
  const { xp = 0, coins = 0, xpAfter = 0 } = entry ?? {};
  const [before, after] = [levelOf(xpAfter - xp), levelOf(xpAfter)];
  return {
    ratings: changes.map((change) => ({ user: change.userId, before: change.before, after: change.after })),
    xp,
    coins,
    newLevel: after > before ? after : null,
    unlocked: unlocks.filter(({ level }) => level > before && level <= after).map(({ id }) => id),
  };
}
