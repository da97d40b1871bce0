import type { Db } from "../platform/database/database.ts";

/** Other features' parts of a person's export, by the name that each has in it. */
export type Exporters = Record<string, (userId: string) => Promise<unknown>>;

const person = { select: { id: true, name: true } } as const;
const said = { id: true, channel: true, text: true, at: true } as const;

/** All that the hall stores about a person, but for the password's hash and what would give away a running match. */
export async function exportAccount(db: Db, id: string, others: Exporters): Promise<Record<string, unknown>> {
  const account: Record<string, unknown> = await db.user.findUniqueOrThrow({
    where: { id },
    omit: { passwordHash: true, tokenVersion: true, nameKey: true, lookKey: true },
    include: {
      rating: true,
      weeks: true,
      ratingChanges: true,
      scores: true,
      purse: true,
      ledger: true,
      friendsAsked: { select: { to: person, accepted: true } },
      friendsAskedBy: { select: { from: person, accepted: true } },
      blocks: { select: { target: person } },
      sentMessages: { select: { ...said, to: person, deleted: true } },
      gotMessages: { where: { deleted: false }, select: { ...said, from: person } },
      reports: { select: { messageId: true, reason: true, at: true } },
      matches: {
        include: { match: { select: { game: true, options: true, rated: true, startedAt: true, result: true } } },
      },
    },
  });
  for (const [name, exportPart] of Object.entries(others)) account[name] = await exportPart(id);
  return account;
}
