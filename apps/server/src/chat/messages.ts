import type { ChatMessage, UserRef } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";
import type { Db } from "../platform/database/database.ts";

export const withSender = { from: { select: { id: true, name: true } } } satisfies Prisma.ChatMessageInclude;

export type StoredMessage = Prisma.ChatMessageGetPayload<{ include: typeof withSender }>;

/** The one channel under which both people's direct messages are stored. */
export function directChannel(one: string, other: string): string {
  return `direct:${[one, other].sort().join(":")}`;
}

/** To each reader, a direct channel is named for the other person. */
export function toMessage({ id, channel, from, toId, text, at }: StoredMessage, readerId: string | null): ChatMessage {
  const named = toId === null ? channel : `user:${readerId === toId ? from.id : toId}`;
  return { id, channel: named, from, text, at: at.getTime() };
}

/** Names the readers of these direct messages. One whose account is gone has an empty name. */
export async function readersOf(db: Db, messages: { toId: string | null }[]): Promise<(id: string) => UserRef> {
  const ids = [...new Set(messages.flatMap(({ toId }) => toId ?? []))];
  const users = await db.user.findMany({ where: { id: { in: ids } }, ...withSender.from });
  const names = new Map(users.map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? "" });
}
