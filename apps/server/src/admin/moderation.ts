import { closeCodes, type Member, Refusal } from "@taoyuan/protocol";
import { type Accounts, toAccount } from "../accounts/accounts.ts";
import { logActivity } from "../activity/activity.ts";
import type { User } from "../generated/client.ts";
import { MINUTE } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import { holding } from "../platform/database/holding.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import type { Platform } from "../platform/platform.ts";

const PAGE = 50;

interface Needs {
  accounts: Accounts;
  /** Takes a person out of the queue and away from their table. */
  unseat(userId: string): Promise<void>;
  /** Has the person's table shown anew. */
  refreshSeat(userId: string): Promise<void>;
}

type Who = { actorId: string; subjectId: string };

/** What admins do to accounts. Each deed is logged with its effect, and reaches the person's open sockets at once. */
export class Moderation {
  readonly #platform: Platform;
  readonly #needs: Needs;

  constructor(platform: Platform, needs: Needs) {
    this.#platform = platform;
    this.#needs = needs;
  }

  async search(name: string, page: number): Promise<{ users: Member[]; more: boolean }> {
    const found = await this.#platform.db.user.findMany({
      where: { name: holding(name.normalize("NFKC")) },
      orderBy: { createdAt: "desc" },
      ...pageWindow(page, PAGE),
    });
    const { rows, more } = pageOf(found, PAGE);
    return { users: rows.map((user) => this.#toMember(user)), more };
  }

  mute(who: Who, minutes: number): Promise<Member> {
    return this.#change(who, async (tx, { id }) => {
      await tx.user.update({
        where: { id },
        data: { mutedUntil: minutes ? new Date(Date.now() + minutes * MINUTE) : null },
      });
      await logActivity(tx, minutes ? "muted" : "unmuted", { ...who, detail: { minutes } });
    });
  }

  async kick(who: Who): Promise<Member> {
    const member = await this.#change(who, (tx) => logActivity(tx, "kicked", who));
    await this.#showOut(member.id, closeCodes.kicked);
    return { ...member, online: false };
  }

  async ban(who: Who, banned: boolean): Promise<Member> {
    const member = await this.#change(who, async (tx, { id, admin }) => {
      if (admin && banned) throw new Refusal("forbidden", { zh: "不能封禁管理员", en: "An admin can't be banned" });
      await tx.user.update({ where: { id }, data: { banned } });
      await logActivity(tx, banned ? "banned" : "unbanned", who);
    });
    if (!banned) return member;
    await this.#showOut(member.id, closeCodes.signedOut);
    return { ...member, online: false };
  }

  async rename(who: Who, name: string): Promise<Member> {
    const member = await this.#change(who, async (tx, user) => {
      await this.#needs.accounts.rename(tx, user.id, name);
      await logActivity(tx, "renamed", { ...who, detail: { from: user.name, to: name } });
    });
    await this.#needs.refreshSeat(member.id);
    return member;
  }

  async #showOut(userId: string, code: number): Promise<void> {
    this.#platform.hub.disconnect(userId, code);
    await this.#needs.unseat(userId);
  }

  async #change({ subjectId: id }: Who, change: (tx: Tx, user: User) => Promise<void>): Promise<Member> {
    const { db, hub } = this.#platform;
    const user = await db.$transaction(async (tx) => {
      await change(tx, await tx.user.findUniqueOrThrow({ where: { id } }));
      return tx.user.findUniqueOrThrow({ where: { id } });
    });
    hub.toUser(id, { type: "account.changed" });
    return this.#toMember(user);
  }

  #toMember(user: User): Member {
    const { banned, createdAt, mutedUntil } = user;
    return {
      ...toAccount(user),
      joinedAt: createdAt.getTime(),
      online: this.#platform.presence.isOnline(user.id),
      banned,
      mutedUntil: mutedUntil && mutedUntil > new Date() ? mutedUntil.getTime() : null,
    };
  }
}
