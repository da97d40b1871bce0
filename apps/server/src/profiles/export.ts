import type { RouteReply } from "@taoyuan/protocol";
import { toMessage, withSender } from "../chat/messages.ts";
import { DEFAULT_CARD_BACK } from "../collection/progress.ts";
import type { Db } from "../platform/database/database.ts";

/** Other features' parts of a person's export, by the name that each has in it. */
export type Exporters = Record<string, (userId: string) => Promise<unknown>>;

/** Goes up when a field is renamed or removed, or changes its meaning. */
const FORMAT = 1;

const person = { select: { id: true, name: true } } as const;
const oldestFirst = { orderBy: { at: "asc" } } as const;

const time = (date: Date | null): number | null => date?.getTime() ?? null;

async function accountOf(db: Db, id: string): Promise<object> {
  const user = await db.user.findUniqueOrThrow({ where: { id } });
  const { name, admin, banned, birthday, gender, phone, email, directMessages } = user;
  return {
    account: {
      id,
      name,
      guest: user.passwordHash === null,
      admin,
      banned,
      mutedUntil: time(user.mutedUntil),
      joinedAt: time(user.createdAt),
      seenAt: time(user.seenAt),
    },
    details: { birthday, gender, phone, email, directMessages },
  };
}

async function standingsOf(db: Db, id: string): Promise<object> {
  const { rating, weeks, ratingChanges, scores } = await db.user.findUniqueOrThrow({
    where: { id },
    select: { rating: true, weeks: { orderBy: { week: "asc" } }, ratingChanges: oldestFirst, scores: oldestFirst },
  });
  return {
    rating: rating && {
      rating: rating.rating,
      deviation: rating.deviation,
      volatility: rating.volatility,
      wins: rating.wins,
      losses: rating.losses,
      draws: rating.draws,
      playedAt: time(rating.playedAt),
    },
    weeks: weeks.map(({ week, gain, wins, losses, draws }) => ({ week, gain, wins, losses, draws })),
    ratingChanges: ratingChanges.map(({ matchId, before, after, at }) => ({
      match: matchId,
      before,
      after,
      at: time(at),
    })),
    bestRuns: scores.map(({ board, matchId, detail, at }) => ({ board, match: matchId, detail, at: time(at) })),
  };
}

async function purseOf(db: Db, id: string): Promise<object> {
  const { purse, ledger } = await db.user.findUniqueOrThrow({
    where: { id },
    select: { purse: true, ledger: oldestFirst },
  });
  return {
    purse: { xp: purse?.xp ?? 0, coins: purse?.coins ?? 0, cardBack: purse?.cardBack ?? DEFAULT_CARD_BACK },
    ledger: ledger.map(({ kind, subject, xp, coins, at }) => ({ kind, subject, xp, coins, at: time(at) })),
  };
}

async function circleOf(db: Db, id: string): Promise<object> {
  const { friendsAsked, friendsAskedBy, blocks } = await db.user.findUniqueOrThrow({
    where: { id },
    select: {
      friendsAsked: { select: { to: person, accepted: true } },
      friendsAskedBy: { select: { from: person, accepted: true } },
      blocks: { select: { target: person } },
    },
  });
  return {
    friendships: [
      ...friendsAsked.map(({ to, accepted }) => ({ with: to, askedBy: id, accepted })),
      ...friendsAskedBy.map(({ from, accepted }) => ({ with: from, askedBy: from.id, accepted })),
    ],
    blocked: blocks.map(({ target }) => target),
  };
}

async function chatOf(db: Db, id: string): Promise<object> {
  const messages = await db.chatMessage.findMany({
    where: { OR: [{ fromId: id }, { toId: id, deleted: false }] },
    include: { ...withSender, to: person },
    orderBy: { id: "asc" },
  });
  const reports = await db.report.findMany({ where: { byId: id }, ...oldestFirst });
  return {
    messages: messages.map((message) => ({ ...toMessage(message, id), to: message.to, deleted: message.deleted })),
    reports: reports.map(({ messageId, reason, at }) => ({ message: messageId, reason, at: time(at) })),
  };
}

async function matchesOf(db: Db, userId: string): Promise<object> {
  const seats = await db.matchPlayer.findMany({
    where: { userId },
    include: { match: { select: { id: true, game: true, options: true, rated: true, startedAt: true, result: true } } },
    orderBy: { match: { startedAt: "asc" } },
  });
  const matches = seats.map(({ match, seat, rating, cardBack, heroes, outcome, endedAt }) => {
    const { id, game, options, rated, startedAt, result } = match;
    const times = { startedAt: time(startedAt), endedAt: time(endedAt) };
    return { id, game, options, rated, ...times, result, seat, rating, cardBack, heroes, outcome };
  });
  return { matches };
}

/**
 * All that the hall stores about a person, but for the password's hash and what would give away a running match. Each
 * field is named, so that a change of the tables doesn't change the file.
 */
export async function exportAccount(db: Db, id: string, others: Exporters): Promise<RouteReply<"GET /me/export">> {
  const file: RouteReply<"GET /me/export"> = { format: FORMAT, exportedAt: Date.now() };
  for (const partOf of [accountOf, standingsOf, purseOf, circleOf, chatOf, matchesOf])
    Object.assign(file, await partOf(db, id));
  for (const [name, exportPart] of Object.entries(others)) file[name] = await exportPart(id);
  return file;
}
