// The parts of an export that grow for as long as a person plays. Each is read a batch at a time, oldest first.
import { readersOf, toMessage, withSender } from "../chat/messages.ts";
import type { LedgerEntry, RatingChange, Report } from "../generated/client.ts";
import { Batches, readInBatches } from "../platform/batches.ts";
import type { Db } from "../platform/database/database.ts";

const SIZES = { most: 500 };
/** No index gives one person's messages in order, so a batch looks at this many of the hall's for each that it wants. */
const MESSAGES_SEARCHED = 20;

type Items = AsyncGenerator<object[]>;

export const time = (date: Date | null): number | null => date?.getTime() ?? null;

export async function* ratingChangesOf(db: Db, userId: string): Items {
  const read = (take: number, last?: RatingChange): Promise<RatingChange[]> =>
    db.ratingChange.findMany({
      where: { userId, ...(last && { at: { gte: last.at }, NOT: { at: last.at, matchId: { lte: last.matchId } } }) },
      orderBy: [{ at: "asc" }, { matchId: "asc" }],
      take,
    });
  for await (const changes of readInBatches(read, SIZES))
    yield changes.map(({ matchId, ladder, before, after, at }) => ({
      match: matchId,
      ladder: ladder ?? undefined,
      before,
      after,
      at: time(at),
    }));
}

export async function* ledgerOf(db: Db, userId: string): Items {
  const read = (take: number, last?: LedgerEntry): Promise<LedgerEntry[]> =>
    db.ledgerEntry.findMany({
      where: { userId, ...(last && { at: { gte: last.at }, NOT: { at: last.at, subject: { lte: last.subject } } }) },
      orderBy: [{ at: "asc" }, { subject: "asc" }],
      take,
    });
  for await (const entries of readInBatches(read, SIZES))
    yield entries.map(({ kind, subject, xp, coins, at }) => ({ kind, subject, xp, coins, at: time(at) }));
}

export async function* reportsOf(db: Db, byId: string): Items {
  const read = (take: number, last?: Report): Promise<Report[]> =>
    db.report.findMany({ where: { byId, id: { gt: last?.id ?? 0 } }, orderBy: { id: "asc" }, take });
  for await (const reports of readInBatches(read, SIZES))
    yield reports.map(({ messageId, reason, at }) => ({ message: messageId, reason, at: time(at) }));
}

export async function* messagesOf(db: Db, id: string): Items {
  const { _min: first, _max: last } = await db.chatMessage.aggregate({ _min: { id: true }, _max: { id: true } });
  const batches = new Batches(SIZES);
  for (let after = (first.id ?? 1) - 1; after < (last.id ?? 0); ) {
    yield await batches.next(async (take) => {
      const upTo = after + take * MESSAGES_SEARCHED;
      const messages = await db.chatMessage.findMany({
        where: { id: { gt: after, lte: upTo }, OR: [{ fromId: id }, { toId: id, deleted: false }] },
        include: withSender,
        orderBy: { id: "asc" },
        take,
      });
      after = messages[take - 1]?.id ?? upTo;
      const reader = await readersOf(db, messages);
      return messages.map((message) => ({
        ...toMessage(message, id),
        to: message.toId && reader(message.toId),
        deleted: message.deleted,
      }));
    });
  }
}

/** In the order in which they began, which no index gives. */
async function matchIdsOf(db: Db, userId: string): Promise<string[]> {
  const select = { matchId: true, endedAt: true, match: { select: { startedAt: true } } } as const;
  // First, so that one which ends meanwhile is not missed.
  const seats = await db.matchPlayer.findMany({ where: { userId, endedAt: null }, select });
  const read = (take: number, last?: (typeof seats)[number]): Promise<typeof seats> => {
    const [endedAt, matchId] = [last?.endedAt ?? new Date(0), last?.matchId ?? ""];
    return db.matchPlayer.findMany({
      where: { userId, endedAt: { gte: endedAt }, NOT: { endedAt, matchId: { lte: matchId } } },
      select,
      orderBy: [{ endedAt: "asc" }, { matchId: "asc" }],
      take,
    });
  };
  for await (const ended of readInBatches(read, SIZES)) seats.push(...ended);
  seats.sort((a, b) => a.match.startedAt.getTime() - b.match.startedAt.getTime());
  return [...new Set(seats.map(({ matchId }) => matchId))];
}

export async function* matchesOf(db: Db, userId: string): Items {
  const match = { select: { id: true, game: true, options: true, rated: true, startedAt: true, result: true } };
  const batches = new Batches(SIZES);
  for (const ids = await matchIdsOf(db, userId); ids.length; ) {
    const seats = await batches.next((size) =>
      db.matchPlayer.findMany({
        where: { userId, matchId: { in: ids.splice(0, size) } },
        include: { match },
        orderBy: { match: { startedAt: "asc" } },
      }),
    );
    yield seats.map(({ match, seat, rating, cardBack, heroes, outcome, endedAt }) => {
      const { id, game, options, rated, startedAt, result } = match;
      const times = { startedAt: time(startedAt), endedAt: time(endedAt) };
      return { id, game, options, rated, ...times, result, seat, rating, cardBack, heroes, outcome };
    });
  }
}
