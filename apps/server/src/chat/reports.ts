import { ChatMessage, Refusal, type Report } from "@taoyuan/protocol";
import { logActivity } from "../activity/activity.ts";
import { Prisma } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { toMessage, withSender } from "./messages.ts";

const PAGE = 50;
const NOBODY = { id: "deleted", name: "" };

/** Only its readers may report a direct message or a group's, since a report shows it to the admins. */
export async function reportMessage(db: Db, byId: string, messageId: number, reason: string): Promise<void> {
  const message = await db.chatMessage.findUnique({
    where: {
      id: messageId,
      OR: [{ toId: null, groupId: null }, { toId: byId }, { group: { members: { some: { userId: byId } } } }],
    },
    include: withSender,
  });
  if (!message) throw new Refusal("not_found");
  const data = { messageId, byId, reason, evidence: toMessage(message, null) };
  const { count } = await db.report.createMany({ data, skipDuplicates: true });
  if (count) await logActivity(db, "reported", { actorId: byId, subjectId: message.fromId });
}

export async function openReports(db: Db, page: number): Promise<{ reports: Report[]; more: boolean }> {
  const found = await db.report.findMany({
    where: { open: true },
    include: { by: withSender.from, message: { select: { deleted: true } } },
    orderBy: { id: "asc" },
    ...pageWindow(page, PAGE),
  });
  const { rows, more } = pageOf(found, PAGE);
  const copies = rows.map((row) => ({ ...row, said: ChatMessage.parse(row.evidence) }));
  const writers = await db.user.findMany({
    where: { id: { in: copies.map(({ said }) => said.from.id) } },
    ...withSender.from,
  });
  const reports = copies.map(({ id, at, by, reason, message, said }): Report => {
    const writer = writers.find((user) => user.id === said.from.id);
    return {
      id,
      at: at.getTime(),
      by: by ?? NOBODY,
      reason,
      message: { ...said, from: writer ?? said.from },
      deleted: message?.deleted ?? true,
      writerGone: !writer,
    };
  });
  return { reports, more };
}

/** The copy goes with it, so that nothing more is kept of a writer who has left. */
export async function closeReport(db: Db, id: number, actorId: string): Promise<void> {
  const { message } = await db.report.update({
    where: { id },
    data: { open: false, evidence: Prisma.DbNull },
    include: { message: true },
  });
  await logActivity(db, "report_closed", {
    actorId,
    subjectId: message?.fromId,
    detail: message ? { text: message.text } : {},
  });
}
