import { MINUTE, SECOND } from "../platform/calendar.ts";
import type { Platform } from "../platform/platform.ts";
import { markSeen } from "./statements.ts";
import { timeOf } from "./stored-table.ts";
import type { TableStore } from "./table-store.ts";
import { unseat } from "./writes/statements.ts";

/** Losing the connection isn't leaving: a seat, and the host's role with it, is kept this long. */
const SEAT_KEPT_MS = 10 * MINUTE;
export const SWEEP_EVERY_MS = 30 * SECOND;

/**
 * Notes who is connected, and frees the seats of those long gone. A running match keeps its seats. It also lets games
 * count again where two had played enough.
 */
export async function sweepSeats({ db, presence }: Platform, store: TableStore): Promise<void> {
  const now = Date.now();
  await markSeen(db, { userIds: presence.userIds(), at: new Date(now) });

  // Someone may have been connected for most of the time since the last sweep.
  const keptSince = now - SEAT_KEPT_MS - SWEEP_EVERY_MS;
  const longGone = { userId: { not: null }, seenAt: { lt: new Date(keptSince) } };
  const due = await db.table.findMany({
    where: {
      matchId: null,
      spare: null,
      OR: [
        { seats: { some: longGone } },
        { seats: { none: { userId: { not: null } } } },
        { playedEnoughUntil: { lt: new Date(now) } },
      ],
    },
    select: { id: true },
  });
  for (const { id } of due) {
    await store.edit(id, [], async (edit) => {
      const table = edit.find(id);
      if (!table || table.matchId) return;
      const userIds = table.seats.flatMap(({ userId, seenAt }) => (userId && timeOf(seenAt) < keptSince ? userId : []));
      await unseat(edit.tx, { id, userIds });
    });
  }
}
