import type { ChatMessage } from "@taoyuan/protocol";
import type { Prisma } from "../generated/client.ts";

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
