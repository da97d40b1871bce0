import { type Friend, type Friends as FriendList, limits, Refusal } from "@taoyuan/protocol";
import { groupIdsOf } from "../groups/membership.ts";
import type { Tx } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import { lockUsers } from "../platform/statements.ts";
import { eitherBlocked } from "./blocks.ts";

const pairOf = (one: string, other: string): string => [one, other].sort().join(":");
const involving = (userId: string): { OR: [{ fromId: string }, { toId: string }] } => ({
  OR: [{ fromId: userId }, { toId: userId }],
});

const NAME = { id: true, name: true } as const;
const WHEREABOUTS = {
  select: {
    ...NAME,
    seat: { select: { table: { select: { id: true, private: true, groupId: true, matchId: true } } } },
  },
} as const;

export class Friends {
  readonly #platform: Platform;

  constructor(platform: Platform) {
    this.#platform = platform;
    platform.presence.onChange((userId, _, here) => {
      if (here) void platform.chores.run("tell friends", async () => this.#notify(await this.idsOf(userId)));
    });
  }

  async idsOf(userId: string): Promise<string[]> {
    const rows = await this.#platform.db.friendship.findMany({ where: { accepted: true, ...involving(userId) } });
    return rows.map(({ fromId, toId }) => (fromId === userId ? toId : fromId));
  }

  async areFriends(one: string, other: string): Promise<boolean> {
    return (await this.#platform.db.friendship.count({ where: { pair: pairOf(one, other), accepted: true } })) > 0;
  }

  async list(userId: string): Promise<FriendList> {
    const { db, presence } = this.#platform;
    const rows = await db.friendship.findMany({
      where: involving(userId),
      include: { from: WHEREABOUTS, to: WHEREABOUTS },
    });
    const blocks = await db.block.findMany({ where: { byId: userId }, select: { target: { select: NAME } } });
    const groups = await groupIdsOf(db, userId);
    const list: FriendList = { friends: [], incoming: [], outgoing: [], blocked: blocks.map(({ target }) => target) };
    for (const { from, to, accepted } of rows) {
      const { seat, ...person } = from.id === userId ? to : from;
      const status: Friend["status"] = !presence.isOnline(person.id)
        ? "offline"
        : seat?.table.matchId
          ? "playing"
          : "online";
      const table = seat?.table;
      const isOpen = table && !table.private && (table.groupId === null || groups.includes(table.groupId));
      if (accepted) list.friends.push({ ...person, status, table: isOpen ? table.id : null });
      else list[from.id === userId ? "outgoing" : "incoming"].push(person);
    }
    return list;
  }

  /** Accepts the other's request if there is one, and otherwise makes a request. */
  befriend(userId: string, otherId: string): Promise<void> {
    return this.#between(userId, otherId, async (tx, pair) => {
      if (await eitherBlocked(tx, userId, otherId)) throw new Refusal("forbidden");
      const known = await tx.friendship.findUnique({ where: { pair } });
      if (known && (known.accepted || known.fromId === userId)) return;
      const own = await tx.friendship.count({ where: { OR: [{ fromId: userId }, { toId: userId, accepted: true }] } });
      const theirInbox = known ? 0 : await tx.friendship.count({ where: { toId: otherId, accepted: false } });
      if (Math.max(own, theirInbox) >= limits.friends) throw new Refusal("limit_reached");
      if (known) await tx.friendship.update({ where: { pair }, data: { accepted: true } });
      else await tx.friendship.create({ data: { pair, fromId: userId, toId: otherId } });
    });
  }

  unfriend(userId: string, otherId: string): Promise<void> {
    return this.#between(userId, otherId, (tx, pair) => tx.friendship.deleteMany({ where: { pair } }));
  }

  async block(byId: string, targetId: string): Promise<void> {
    await this.#between(byId, targetId, async (tx, pair) => {
      if ((await tx.block.count({ where: { byId } })) >= limits.blocks) throw new Refusal("limit_reached");
      await tx.block.createMany({ data: { byId, targetId }, skipDuplicates: true });
      await tx.friendship.deleteMany({ where: { pair } });
    });
    this.#platform.hub.toUser(byId, { type: "chat.hidden", user: targetId });
  }

  unblock(byId: string, targetId: string): Promise<void> {
    return this.#between(byId, targetId, (tx) => tx.block.deleteMany({ where: { byId, targetId } }));
  }

  async #between(userId: string, otherId: string, change: (tx: Tx, pair: string) => Promise<unknown>): Promise<void> {
    if (userId === otherId) throw new Refusal("invalid_request", { zh: "这是你自己", en: "That is you" });
    const pair = pairOf(userId, otherId);
    const concernsOther = await this.#platform.db.$transaction(async (tx) => {
      await lockUsers(tx, { ids: [userId, otherId] });
      const state = async (): Promise<boolean | undefined> =>
        (await tx.friendship.findUnique({ where: { pair } }))?.accepted;
      const before = await state();
      await change(tx, pair);
      return before !== (await state());
    });
    this.#notify(concernsOther ? [userId, otherId] : [userId]); // a stranger doesn't hear of being blocked
  }

  #notify(userIds: string[]): void {
    for (const id of userIds) this.#platform.hub.toUser(id, { type: "friend.changed" });
  }
}
