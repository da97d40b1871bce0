import type { Activity, ActivityKind } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import { DAY } from "../platform/calendar.ts";
import type { Db, Tx } from "../platform/database/database.ts";
import { prepared, type Sql } from "../platform/database/sql.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";

const PAGE = 50;
/** What admins did is kept for good. The rest is kept this long. */
const KEPT_MS = 7 * DAY;
const EVERYDAY: ActivityKind[] = ["registered", "account_deleted", "reported"];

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

const LOG_MATCH = prepared(
  "log match",
  `INSERT INTO "Activity" (at, kind, "byAdmin", "actorId", detail) VALUES ($1, $2, false, $3, $4::text::jsonb)`,
);

/** In the transaction that starts or ends the match. */
export async function logMatch(tx: Sql, kind: MatchActivity, { actorId, detail }: Entry): Promise<void> {
  await tx.query(LOG_MATCH, [new Date(), kind, actorId ?? null, JSON.stringify(detail)]);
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
export async function eraseActivityAbout(db: Tx, userId: string): Promise<void> {
  await db.activity.updateMany({ where: { subjectId: userId }, data: { detail: {} } });
}

export async function pruneActivity(db: Db): Promise<void> {
  await db.activity.deleteMany({ where: { byAdmin: false, at: { lt: new Date(Date.now() - KEPT_MS) } } });
}
