import { type ChatMessage, type Conversation, limits, Refusal } from "@taoyuan/protocol";
import { blockersOf, eitherBlocked } from "../friends/blocks.ts";
import type { Friends } from "../friends/friends.ts";
import type { Prisma } from "../generated/client.ts";
import type { Platform } from "../platform/platform.ts";
import { EVERYONE, LOBBY, tableTopic } from "../platform/socket/hub.ts";
import type { Switches } from "../switches/switches.ts";
import { directChannel, type StoredMessage, toMessage, withSender } from "./messages.ts";

/** Who is at a table, as far as its chat cares. */
export interface Company {
  seated: string[];
  /** The running match. */
  matchId: string | null;
}

interface Needs {
  switches: Switches;
  friends: Friends;
  /** Refuses a table that doesn't exist. */
  companyAt(tableId: string): Promise<Company>;
}

interface Speaker {
  userId: string;
  watching: string | null;
}

const MOST_CONVERSATIONS = 100;

function notBlockedBy(readerId: string | null): Prisma.ChatMessageWhereInput {
  return readerId ? { from: { blockedBy: { none: { byId: readerId } } } } : {};
}

/** The lobby's, the tables' and direct channels. A message is stored before anyone gets it. */
export class Chat {
  readonly #platform: Platform;
  readonly #needs: Needs;

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
  }

  async send(speaker: Speaker, channel: string, text: string): Promise<ChatMessage> {
    const { switches } = this.#needs;
    const { mutedUntil } = await this.#platform.db.user.findUniqueOrThrow({ where: { id: speaker.userId } });
    if (!switches.settings.chat) throw new Refusal("switched_off");
    if (mutedUntil && mutedUntil > new Date()) throw new Refusal("muted");
    switches.requireDecent(text);

    const [kind, id = ""] = channel.split(":");
    if (kind === "user") return this.#sendDirect(speaker.userId, id, text);
    if (kind === "table") return this.#sendAtTable(speaker, id, text);
    const message = toMessage(await this.#store({ channel, fromId: speaker.userId, text }), null);
    this.#platform.hub.push(
      LOBBY,
      { type: "chat.message", ...message },
      await blockersOf(this.#platform.db, speaker.userId),
    );
    return message;
  }

  async history(readerId: string | null, channel: string, before?: number): Promise<ChatMessage[]> {
    const rows = await this.#platform.db.chatMessage.findMany({
      where: {
        ...(await this.#readable(readerId, channel)),
        ...notBlockedBy(readerId),
        deleted: false,
        id: { lt: before },
      },
      include: withSender,
      orderBy: { id: "desc" },
      take: limits.chatPage,
    });
    return rows.reverse().map((row) => toMessage(row, readerId));
  }

  async conversations(userId: string): Promise<Conversation[]> {
    const { db } = this.#platform;
    const visible = { deleted: false, ...notBlockedBy(userId) };
    const latest = await db.chatMessage.groupBy({
      by: "channel",
      where: { ...visible, OR: [{ toId: userId }, { fromId: userId, toId: { not: null } }] },
      _max: { id: true },
      orderBy: { _max: { id: "desc" } },
      take: MOST_CONVERSATIONS,
    });
    const unread = await db.chatMessage.groupBy({
      by: "fromId",
      where: { ...visible, toId: userId, unread: true },
      _count: true,
    });
    const rows = await db.chatMessage.findMany({
      where: { id: { in: latest.flatMap(({ _max }) => _max.id ?? []) } },
      include: { ...withSender, to: withSender.from },
      orderBy: { id: "desc" },
    });
    return rows.map((row) => {
      const other = row.to && row.fromId === userId ? row.to : row.from;
      return {
        with: other,
        last: toMessage(row, userId),
        unread: unread.find(({ fromId }) => fromId === other.id)?._count ?? 0,
      };
    });
  }

  async markRead(readerId: string, writerId: string): Promise<void> {
    const { db, hub } = this.#platform;
    await db.chatMessage.updateMany({
      where: { toId: readerId, fromId: writerId, unread: true },
      data: { unread: false },
    });
    hub.toUser(readerId, { type: "chat.read", user: writerId });
  }

  /** Hides a message from everyone. Its text stays for the admins' reports. */
  async remove(id: number): Promise<StoredMessage> {
    const { db, hub } = this.#platform;
    // Deleting shows the text in the log, so a direct message must have been reported.
    const where = { id, OR: [{ toId: null }, { reports: { some: {} } }] };
    const row = await db.chatMessage.update({ where, data: { deleted: true }, include: withSender });
    const push = { type: "chat.deleted", message: id } as const;
    if (row.toId) for (const userId of [row.fromId, row.toId]) hub.toUser(userId, push);
    else hub.push(EVERYONE, push);
    return row;
  }

  async #readable(readerId: string | null, channel: string): Promise<Prisma.ChatMessageWhereInput> {
    const [kind, id = ""] = channel.split(":");
    if (kind === "user") {
      if (!readerId) throw new Refusal("unauthorized");
      return { channel: directChannel(readerId, id) };
    }
    if (kind !== "table") return { channel };
    const { seated, matchId } = await this.#needs.companyAt(id);
    const isPlaying = matchId !== null && readerId !== null && seated.includes(readerId);
    return isPlaying ? { channel, OR: [{ asideTo: null }, { asideTo: { not: matchId } }] } : { channel };
  }

  async #sendAtTable({ userId, watching }: Speaker, tableId: string, text: string): Promise<ChatMessage> {
    const { db, hub } = this.#platform;
    const { seated, matchId } = await this.#needs.companyAt(tableId);
    if (!seated.includes(userId) && watching !== tableId)
      throw new Refusal("forbidden", "sit at the table or watch it first");
    const asideTo = seated.includes(userId) ? null : matchId;
    const message = toMessage(await this.#store({ channel: `table:${tableId}`, fromId: userId, text, asideTo }), null);
    const push = { type: "chat.message", ...message } as const;
    const blockers = await blockersOf(db, userId);
    if (!asideTo) for (const id of seated) if (!blockers.includes(id)) hub.toUser(id, push);
    hub.push(tableTopic(tableId), push, [...seated, ...blockers]);
    return message;
  }

  async #sendDirect(fromId: string, toId: string, text: string): Promise<ChatMessage> {
    const { db, hub } = this.#platform;
    const { switches, friends } = this.#needs;
    if (!switches.settings.directMessages) throw new Refusal("switched_off");
    const reader = await db.user.findUniqueOrThrow({ where: { id: toId } });
    const isStranger = reader.directMessages === "friends" && !(await friends.areFriends(fromId, toId));
    if (fromId === toId || isStranger || (await eitherBlocked(db, fromId, toId))) {
      throw new Refusal("forbidden", { zh: "对方不接收你的私信", en: "This person doesn't take messages from you" });
    }
    const row = await this.#store({ channel: directChannel(fromId, toId), fromId, toId, text, unread: true });
    for (const id of [toId, fromId]) hub.toUser(id, { type: "chat.message", ...toMessage(row, id) });
    return toMessage(row, fromId);
  }

  #store(data: Prisma.ChatMessageUncheckedCreateInput): Promise<StoredMessage> {
    return this.#platform.db.chatMessage.create({ data, include: withSender });
  }
}
