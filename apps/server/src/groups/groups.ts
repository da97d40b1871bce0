import type { GroupKind } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import { newId } from "../platform/ids.ts";
import { lockUsers } from "../platform/statements.ts";
import { newCode } from "./codes.ts";
import { empty, type GroupStore } from "./group-store.ts";
import { requireRole } from "./membership.ts";
import { requireFitToOwn, requireRoomToJoin } from "./room.ts";

type Charter = { name: string; kind: GroupKind; approval: boolean };

/** A group's own life, from its founding to its closing. */
export class Groups {
  readonly #db: Db;
  readonly #store: GroupStore;

  constructor(db: Db, store: GroupStore) {
    this.#db = db;
    this.#store = store;
  }

  async found(userId: string, charter: Charter): Promise<{ id: string; code: string }> {
    const keys = { id: newId(), code: newCode() };
    await this.#db.$transaction(async (tx) => {
      await lockUsers(tx, { ids: [userId] });
      await requireFitToOwn(tx, userId);
      await requireRoomToJoin(tx, userId);
      await tx.group.create({ data: { ...keys, ...charter, members: { create: { userId, role: "owner" } } } });
    });
    await this.#store.announce(keys.id);
    return keys;
  }

  change(
    userId: string,
    id: string,
    changes: Partial<Charter & { notice: string; sheltered: boolean }>,
  ): Promise<void> {
    return this.#store.edit(id, [], async ({ tx, group }) => {
      const { name, kind, notice = group.notice } = changes;
      await requireRole(tx, id, userId, name || kind ? "owner" : "leader");
      const noticeAt = notice === group.notice ? group.noticeAt : notice ? new Date() : null;
      await tx.group.update({ where: { id }, data: { ...changes, noticeAt } });
    });
  }

  close(userId: string, id: string): Promise<void> {
    return this.#store.edit(id, [], async (edit) => {
      await requireRole(edit.tx, id, userId, "owner");
      await empty(edit);
    });
  }
}
