import { type ChatMessage, type Conversation, limits, Refusal } from "@taoyuan/protocol";
import { blockersOf, eitherBlocked, partedFrom } from "../friends/blocks.ts";
import type { Friends } from "../friends/friends.ts";
import type { Prisma } from "../generated/client.ts";
import { isShelteredFrom, memberIdsOf, requireRole } from "../groups/membership.ts";
import { isDuplicate } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import { EVERYONE, LOBBY, tableTopic } from "../platform/socket/hub.ts";
import { requireUnmuted } from "../switches/muted.ts";
import type { Switches } from "../switches/switches.ts";
import { directChannel, readersOf, type StoredMessage, toMessage, withSender } from "./messages.ts";

/** Who is at a table, as far as its chat cares. */
export interface Company {
  seated: string[];
  /** The running match. */
  matchId: string | null;
  /** The host, where a block between them and a watcher keeps the watcher out of the chat. */
  gatekeeper: string | null;
  removed: string[];
  groupId: string | null;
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

type Draft = { fromId: string; text: string; key: string | undefined };

const MOST_CONVERSATIONS = 100;

function notBlockedBy(readerId: string | null): Prisma.ChatMessageWhereInput {
  return readerId ? { from: { blockedBy: { none: { byId: readerId } } } } : {};
}

function notBlocking(readerId: string): Prisma.ChatMessageWhereInput {
  return { from: { blocks: { none: { targetId: readerId } } } };
}

/** The lobby's, the tables', the groups' and direct channels. A message is stored before anyone gets it. */
export class Chat {
  readonly #platform: Platform;
  readonly #needs: Needs;

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
  }

  /** With the `key` of an earlier message, it returns that one and says nothing. */
  async send({ userId, watching }: Speaker, channel: string, text: string, key?: string): Promise<ChatMessage> {
    const earlier = await this.#sentUnder(userId, key);
    if (earlier) return earlier;
    try {
      return await this.#say({ fromId: userId, text, key }, channel, watching);
    } catch (error) {
      // Two tabs sent it at once.
      return (isDuplicate(error) && (await this.#sentUnder(userId, key))) || Promise.reject(error);
    }
  }

  /** Refuses whoever may not now say this where others can read it. */
  async requireVoice(userId: string, text = ""): Promise<void> {
    const { switches } = this.#needs;
    if (!switches.settings.chat) throw new Refusal("switched_off");
    await requireUnmuted(this.#platform.db, userId);
    switches.requireDecent(text);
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
      include: withSender,
      orderBy: { id: "desc" },
    });
    const reader = await readersOf(db, rows);
    return rows.map((row) => {
      const other = row.toId && row.fromId === userId ? reader(row.toId) : row.from;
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
  remove(id: number): Promise<StoredMessage> {
    // Deleting shows the text in the log, so a direct message or a group's must have been reported.
    return this.#remove({ id, OR: [{ toId: null, groupId: null }, { reports: { some: {} } }] });
  }

  async removeAsLeader(leaderId: string, groupId: string, id: number): Promise<void> {
    await requireRole(this.#platform.db, groupId, leaderId, "leader");
    await this.#remove({ id, groupId });
  }

  async #remove(where: Prisma.ChatMessageWhereUniqueInput): Promise<StoredMessage> {
    const { db, hub } = this.#platform;
    const row = await db.chatMessage.update({ where, data: { deleted: true }, include: withSender });
    const push = { type: "chat.deleted", message: row.id } as const;
    const readers = row.toId ? [row.fromId, row.toId] : row.groupId && (await memberIdsOf(db, row.groupId));
    if (readers) for (const userId of readers) hub.toUser(userId, push);
    else hub.push(EVERYONE, push);
    return row;
  }

  /** Someone who has left a group keeps its table only until their game there ends. */
  async #companyFor(userId: string | null, tableId: string): Promise<Company> {
    const company = await this.#needs.companyAt(tableId);
    const isSeated = userId !== null && company.seated.includes(userId);
    if (company.groupId && !isSeated) await requireRole(this.#platform.db, company.groupId, userId);
    return company;
  }

  async #readable(readerId: string | null, channel: string): Promise<Prisma.ChatMessageWhereInput> {
    const [kind, id = ""] = channel.split(":");
    if (kind === "user") {
      if (!readerId) throw new Refusal("unauthorized");
      return { channel: directChannel(readerId, id) };
    }
    if (kind === "group") await requireRole(this.#platform.db, id, readerId);
    if (kind !== "table") return { channel };
    const { seated, matchId } = await this.#companyFor(readerId, id);
    if (!readerId) return { channel };
    const open = { channel, AND: notBlocking(readerId) };
    const isPlaying = matchId !== null && seated.includes(readerId);
    return isPlaying ? { ...open, OR: [{ asideTo: null }, { asideTo: { not: matchId } }] } : open;
  }

  async #sentUnder(fromId: string, key: string | undefined): Promise<ChatMessage | null> {
    if (!key) return null;
    const row = await this.#platform.db.chatMessage.findUnique({
      where: { fromId_key: { fromId, key } },
      include: withSender,
    });
    return row && toMessage(row, fromId);
  }

  async #say(draft: Draft, channel: string, watching: string | null): Promise<ChatMessage> {
    const { db, hub } = this.#platform;
    await this.requireVoice(draft.fromId, draft.text);

    const [kind, id = ""] = channel.split(":");
    if (kind === "user") return this.#sendDirect(draft, id);
    if (kind === "table") return this.#sendAtTable(draft, id, watching);
    if (kind === "group") return this.#sendInGroup(draft, id);
    const message = toMessage(await this.#store({ ...draft, channel }), null);
    hub.push(LOBBY, { type: "chat.message", ...message }, await blockersOf(db, draft.fromId));
    return message;
  }

  async #sendAtTable(draft: Draft, tableId: string, watching: string | null): Promise<ChatMessage> {
    const { db, hub } = this.#platform;
    const { seated, matchId, gatekeeper, removed, groupId } = await this.#companyFor(draft.fromId, tableId);
    const parted = await partedFrom(db, draft.fromId);
    const isSeated = seated.includes(draft.fromId);
    if (!isSeated && watching !== tableId) throw new Refusal("forbidden", "sit at the table or watch it first");
    if (!isSeated && (removed.includes(draft.fromId) || (gatekeeper && parted.includes(gatekeeper)))) {
      throw new Refusal("forbidden", { zh: "你不能在这一桌发言", en: "You can't write at this table" });
    }
    const asideTo = isSeated ? null : matchId;
    const message = toMessage(await this.#store({ ...draft, channel: `table:${tableId}`, asideTo, groupId }), null);
    const push = { type: "chat.message", ...message } as const;
    if (!asideTo) for (const id of seated) if (!parted.includes(id)) hub.toUser(id, push);
    hub.push(tableTopic(tableId), push, [...seated, ...parted]);
    return message;
  }

  async #sendInGroup(draft: Draft, groupId: string): Promise<ChatMessage> {
    const { db, hub } = this.#platform;
    await requireRole(db, groupId, draft.fromId);
    const message = toMessage(await this.#store({ ...draft, channel: `group:${groupId}`, groupId }), null);
    const blockers = await blockersOf(db, draft.fromId);
    for (const id of await memberIdsOf(db, groupId))
      if (!blockers.includes(id)) hub.toUser(id, { type: "chat.message", ...message });
    return message;
  }

  async #sendDirect(draft: Draft, toId: string): Promise<ChatMessage> {
    const { fromId } = draft;
    const { db, hub } = this.#platform;
    const { switches, friends } = this.#needs;
    if (!switches.settings.directMessages) throw new Refusal("switched_off");
    const reader = await db.user.findUniqueOrThrow({ where: { id: toId } });
    const isStranger = reader.directMessages === "friends" && !(await friends.areFriends(fromId, toId));
    const isBarred = (await eitherBlocked(db, fromId, toId)) || (await isShelteredFrom(db, toId, fromId));
    if (fromId === toId || isStranger || isBarred) {
      throw new Refusal("forbidden", { zh: "对方不接收你的私信", en: "This person doesn't take messages from you" });
    }
    const row = await this.#store({ ...draft, channel: directChannel(fromId, toId), toId, unread: true });
    for (const id of [toId, fromId]) hub.toUser(id, { type: "chat.message", ...toMessage(row, id) });
    return toMessage(row, fromId);
  }

  #store(data: Prisma.ChatMessageUncheckedCreateInput): Promise<StoredMessage> {
    return this.#platform.db.chatMessage.create({ data, include: withSender });
  }
}
