import { Refusal } from "@taoyuan/protocol";
import type { Group } from "../generated/client.ts";
import type { Tx } from "../platform/database/database.ts";
import { clearReferences } from "../platform/database/references.ts";
import type { Platform } from "../platform/platform.ts";
import { lockUsers } from "../platform/statements.ts";
import { newCode } from "./codes.ts";
import { memberIdsOf } from "./membership.ts";
import { lockGroup } from "./statements.ts";

/** One transaction's changes to a group. */
export interface GroupEdit {
  tx: Tx;
  group: Group;
  /** Who hears of it, beside the people whom it is about. */
  audience: "members" | "leaders" | "nobody";
}

type ExitListener = (groupId: string, userIds: string[]) => Promise<unknown>;

/** Closes the group. Nobody can see it from here on, and what it holds is erased afterwards. */
export async function empty({ tx, group: { id } }: GroupEdit): Promise<void> {
  await tx.groupMember.deleteMany({ where: { groupId: id } });
  await tx.groupRequest.deleteMany({ where: { groupId: id } });
  await tx.group.update({ where: { id }, data: { code: newCode(), invites: false } });
}

/** Edits groups, and tells those concerned of each change. */
export class GroupStore {
  readonly #platform: Platform;
  readonly #listeners: ExitListener[] = [];

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  /** Hears, after the commit, of those who have left or were removed, and of all when the group closes. */
  onExit(listener: ExitListener): void {
    this.#listeners.push(listener);
  }

  /** Locks the `people` whom it is about, and then the group, in the order of every edit to a table. */
  async edit<Value>(id: string, people: string[], work: (edit: GroupEdit) => Promise<Value>): Promise<Value> {
    const { db, chores } = this.#platform;
    const { value, audience, before, after } = await db.$transaction(async (tx) => {
      if (people.length) await lockUsers(tx, { ids: people });
      await lockGroup(tx, { id });
      const before = await memberIdsOf(tx, id);
      if (!before.length) throw new Refusal("not_found");
      const edit: GroupEdit = { tx, group: await tx.group.findUniqueOrThrow({ where: { id } }), audience: "members" };
      const value = await work(edit);
      const after = await memberIdsOf(tx, id);
      return { value, audience: edit.audience, before, after };
    });
    const staying = new Set(after);
    const gone = before.filter((userId) => !staying.has(userId));
    // As chores, since the change stands whether or not they succeed.
    if (gone.length)
      for (const listener of this.#listeners) await chores.run("after an exit", () => listener(id, gone));
    const told = audience === "leaders" ? await this.#leadersOf(id) : after;
    if (audience !== "nobody") this.#tell(id, [...told, ...gone, ...people]);
    if (!after.length) void chores.run("erase a group", () => this.#erase(id));
    return value;
  }

  async announce(id: string): Promise<void> {
    this.#tell(id, await memberIdsOf(this.#platform.db, id));
  }

  /** Finishes the closings that a stop cut short. */
  async sweep(): Promise<void> {
    const closed = await this.#platform.db.group.findMany({ where: { members: { none: {} } }, select: { id: true } });
    for (const { id } of closed) await this.#erase(id);
  }

  async #leadersOf(groupId: string): Promise<string[]> {
    const leaders = await this.#platform.db.groupMember.findMany({ where: { groupId, role: { not: "member" } } });
    return leaders.map(({ userId }) => userId);
  }

  #tell(group: string, userIds: string[]): void {
    for (const userId of new Set(userIds)) this.#platform.hub.toUser(userId, { type: "group.changed", group });
  }

  async #erase(id: string): Promise<void> {
    const { db, sql } = this.#platform;
    await clearReferences(sql, "Group", id);
    await db.group.deleteMany({ where: { id } });
  }
}
