import { Refusal, type Report } from "@taoyuan/protocol";
import { logActivity } from "../activity/activity.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { toMessage, withSender } from "./messages.ts";

const PAGE = 50;

/** Only its reader may report a direct message, since a report shows it to the admins. */
export async function reportMessage(db: Db, byId: string, messageId: number, reason: string): Promise<void> {
  const message = await db.chatMessage.findUnique({ where: { id: messageId, OR: [{ toId: null }, { toId: byId }] } });
  if (!message) throw new Refusal("not_found");
  const { count } = await db.report.createMany({ data: { messageId, byId, reason }, skipDuplicates: true });
  if (count) await logActivity(db, "reported", { actorId: byId, subjectId: message.fromId });
}

export async function openReports(db: Db, page: number): Promise<{ reports: Report[]; more: boolean }> {
  const found = await db.report.findMany({
    where: { open: true },
    include: { by: withSender.from, message: { include: withSender } },
    orderBy: { id: "asc" },
    ...pageWindow(page, PAGE),
  });
  const { rows, more } = pageOf(found, PAGE);
  const reports = rows.map(({ id, at, by, reason, message }) => {
    return { id, at: at.getTime(), by, reason, message: toMessage(message, null), deleted: message.deleted };
  });
  return { reports, more };
}
