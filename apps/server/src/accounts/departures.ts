import { closeCodes, Refusal } from "@taoyuan/protocol";
import { eraseActivityAbout, logActivity } from "../activity/activity.ts";
import type { Prisma } from "../generated/client.ts";
import { DAY } from "../platform/calendar.ts";
import type { Tx } from "../platform/database/database.ts";
import { clearReferences } from "../platform/database/references.ts";
import type { Platform } from "../platform/platform.ts";
import { lockAdmins } from "./statements.ts";
import { TOKEN_LIFE_MS } from "./tokens.ts";

/** A guest who leaves nothing behind but the name. */
const TRACELESS = {
  passwordHash: null,
  banned: false,
  birthday: null,
  gender: null,
  phone: null,
  email: null,
  matches: { none: {} },
  sentMessages: { none: {} },
  reports: { none: {} },
  presets: { none: {} },
  entries: { none: {} },
  solved: { none: {} },
  puzzleTries: { none: {} },
  wordLists: { none: {} },
  passages: { none: {} },
  reviewCards: { none: {} },
  friendsAsked: { none: {} },
  friendsAskedBy: { none: { accepted: true } },
  blocks: { none: {} },
  groups: { none: {} },
  groupRequests: { none: {} },
  homework: { none: {} },
} satisfies Prisma.UserWhereInput;

const GUESTS_AN_HOUR = 100;

async function requireOtherAdmin(tx: Tx, id: string): Promise<void> {
  const admins = await lockAdmins(tx, {});
  if (admins.length !== 1 || admins[0]?.id !== id) return;
  throw new Refusal("forbidden", {
    zh: "你是这里唯一的管理员。请先在服务器上用 taoyuan admin grant 指定另一位，再注销",
    en: "You are the hall's only admin. Appoint another first, with taoyuan admin grant on the server",
  });
}

/** Deletes accounts. All that is the person's own goes; their seats in past matches stay, nameless. */
export class Departures {
  readonly #platform: Platform;
  readonly #farewell: (userId: string) => Promise<void>;

  /** `farewell` winds up a person's affairs in other features before their account goes. */
  constructor(platform: Platform, farewell: (userId: string) => Promise<void>) {
    this.#platform = platform;
    this.#farewell = farewell;
  }

  async remove(id: string): Promise<void> {
    const { db, hub } = this.#platform;
    await db.$transaction(async (tx) => {
      await requireOtherAdmin(tx, id);
      await tx.user.updateMany({
        where: { id },
        data: { leaving: true, admin: false, tokenVersion: { increment: 1 } },
      });
    });
    hub.disconnect(id, closeCodes.signedOut);
    await this.#erase(id);
  }

  /** Finishes the deletions that a stop cut short, frees the names of idle guests, and forgets old logouts. */
  async sweep(): Promise<void> {
    const { db, presence, trustedTime } = this.#platform;
    const longAgo = new Date(trustedTime.now() - TOKEN_LIFE_MS - DAY);
    await db.endedLogin.deleteMany({ where: { endedAt: { lt: longAgo } } });
    for (const { id } of await db.user.findMany({ where: { leaving: true }, select: { id: true } }))
      await this.#erase(id);

    const idle = { ...TRACELESS, seenAt: { lt: longAgo } };
    for (const { id } of await db.user.findMany({ where: idle, select: { id: true }, take: GUESTS_AN_HOUR })) {
      if (!presence.isOnline(id) && (await db.user.count({ where: { id, ...idle } }))) await this.remove(id);
    }
  }

  async #erase(id: string): Promise<void> {
    const { db, sql } = this.#platform;
    await this.#farewell(id);
    await eraseActivityAbout(db, id);
    await clearReferences(sql, "User", id);
    await db.$transaction(async (tx) => {
      if ((await tx.user.deleteMany({ where: { id } })).count) await logActivity(tx, "account_deleted", {});
    });
  }
}
