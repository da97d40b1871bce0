import type { Activity, ActivityKind } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import { inBatches } from "../platform/batches.ts";
import { DAY } from "../platform/calendar.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import type { Sql } from "../platform/database/sql.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { addMatchEntry } from "./statements.ts";

const PAGE = 50;
/** What admins did is kept for good. The rest is kept this long. */
const KEPT_MS = 7 * DAY;
const EVERYDAY: ActivityKind[] = ["registered", "account_deleted", "reported", "roster_taken", "pupils_reset"];

type MatchActivity = "match_started" | "match_ended";

interface Entry {
  actorId?: string | null;
  subjectId?: string | null;
  detail?: Prisma.InputJsonObject;
}

export async function logActivity(
  db: Tx,
  kind: Exclude<ActivityKind, MatchActivity>,
  { detail = {}, ...people }: Entry,
): Promise<void> {
  await db.activity.createMany({ data: { kind, byAdmin: !EVERYDAY.includes(kind), detail, ...people } });
}

/** In the transaction that starts or ends the match. */
export async function logMatch(tx: Sql, kind: MatchActivity, { actorId = null, detail = {} }: Entry): Promise<void> {
  await addMatchEntry(tx, { at: new Date(), kind, actorId, detail });
}

export async function readActivity(
  db: Db,
  page: number,
  onlyAdmin: boolean,
): Promise<{ entries: Activity[]; more: boolean }> {
  const person = { select: { id: true, name: true } };
  const found = await db.activity.findMany({
    where: onlyAdmin ? { byAdmin: true } : {},
    include: { actor: person, subject: person },
    orderBy: { id: "desc" },
    ...pageWindow(page, PAGE),
  });
  const { rows, more } = pageOf(found, PAGE);
  const entries = rows.map(({ id, at, kind, actor, subject, detail }) => {
    return { id, at: at.getTime(), kind: kind as ActivityKind, actor, subject, detail: detail as Activity["detail"] };
  });
  return { entries, more };
}

/** The details may quote the person's names and messages. */
export async function eraseActivityAbout(db: Db, userId: string): Promise<void> {
  await inBatches(async (take) => {
    // In the index's order. By id, the planner would walk the whole log.
    const found = await db.activity.findMany({
      where: { subjectId: userId },
      select: { id: true },
      orderBy: { subjectId: "asc" },
      take,
    });
    const data = { detail: {}, subjectId: null };
    return (await db.activity.updateMany({ where: { id: { in: found.map(({ id }) => id) } }, data })).count;
  });
}

/** Each batch looks at the oldest entries only, so the last one, which finds nothing, is as quick as the rest. */
export async function pruneActivity(db: Db, now: number): Promise<void> {
  await inBatches(async (take) => {
    const oldest = await db.activity.findMany({
      where: { byAdmin: false, at: { lte: new Date(now) } },
      select: { id: true },
      orderBy: [{ byAdmin: "asc" }, { id: "asc" }],
      take,
    });
    const where = { id: { in: oldest.map(({ id }) => id) }, at: { lt: new Date(now - KEPT_MS) } };
    return (await db.activity.deleteMany({ where })).count;
  });
}
