import type { RouteReply } from "@taoyuan/protocol";
import { DEFAULT_CARD_BACK } from "../collection/progress.ts";
import { inTurn } from "../platform/batches.ts";
import type { Db } from "../platform/database/database.ts";
import { JsonStream } from "../platform/http/json-stream.ts";
import { ledgerOf, matchesOf, messagesOf, ratingChangesOf, reportsOf, time } from "./export-history.ts";

/** Other features' parts of a person's export, by the name that each has in it. A long one is a `JsonStream`. */
export type Exporters = Record<string, (userId: string) => Promise<unknown>>;

/** Goes up when a field is renamed or removed, or changes its meaning. */
const FORMAT = 1;

const person = { select: { id: true, name: true } } as const;

async function accountOf(db: Db, id: string): Promise<object> {
  const user = await db.user.findUniqueOrThrow({ where: { id } });
  const { name, admin, banned, birthday, gender, phone, email, directMessages, challenges, botSpeed } = user;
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
    details: { birthday, gender, phone, email, directMessages, challenges, botSpeed },
  };
}

async function standingsOf(db: Db, id: string): Promise<object> {
  const { rating, weeks, ladders, scores } = await db.user.findUniqueOrThrow({
    where: { id },
    select: {
      rating: true,
      ladders: { omit: { userId: true }, orderBy: { ladder: "asc" } },
      weeks: { orderBy: { week: "asc" } },
      scores: { orderBy: { at: "asc" } },
    },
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
    ladders,
    weeks: weeks.map(({ week, gain, wins, losses, draws }) => ({ week, gain, wins, losses, draws })),
    bestRuns: scores.map(({ board, matchId, detail, at }) => ({ board, match: matchId, detail, at: time(at) })),
  };
}

async function purseOf(db: Db, id: string): Promise<object> {
  const purse = await db.purse.findUnique({ where: { userId: id } });
  return { purse: { xp: purse?.xp ?? 0, coins: purse?.coins ?? 0, cardBack: purse?.cardBack ?? DEFAULT_CARD_BACK } };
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

function historyOf(db: Db, id: string): object {
  return {
    ratingChanges: JsonStream.array(ratingChangesOf(db, id)),
    ledger: JsonStream.array(ledgerOf(db, id)),
    messages: JsonStream.array(messagesOf(db, id)),
    reports: JsonStream.array(reportsOf(db, id)),
    matches: JsonStream.array(matchesOf(db, id)),
  };
}

/**
 * All that the hall stores about a person, but for the password's hash and what would give away a running match. Each
 * field is named, so that a change of the tables doesn't change the file.
 */
export async function exportAccount(db: Db, id: string, others: Exporters): Promise<JsonStream> {
  const file: RouteReply<"GET /me/export"> = { format: FORMAT, exportedAt: Date.now() };
  for (const partOf of [accountOf, standingsOf, purseOf, circleOf, historyOf])
    Object.assign(file, await inTurn(() => partOf(db, id)));
  for (const [name, exportPart] of Object.entries(others)) file[name] = await exportPart(id);
  return JsonStream.object(file);
}
