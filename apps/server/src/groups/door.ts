import { Refusal, type RouteReply } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import { newCode, tidyCode } from "./codes.ts";
import type { GroupEdit, GroupStore } from "./group-store.ts";
import { requireRole, roleIn } from "./membership.ts";
import { requireRoomIn, requireRoomToJoin, requireRoomToWait } from "./room.ts";

const wrongCode = (): Refusal =>
  new Refusal("not_found", {
    zh: "没有这个加群码，它可能已经更换了",
    en: "No group has this code; it may have been replaced",
  });

async function letIn(edit: GroupEdit, userId: string, alias: string | null): Promise<void> {
  const { tx, group } = edit;
  // A class comes in all at once, and each would load the group again for every other.
  edit.audience = "leaders";
  await requireRoomIn(tx, group.id);
  await tx.groupRequest.deleteMany({ where: { groupId: group.id, userId } });
  await tx.groupMember.createMany({ data: { groupId: group.id, userId, alias } });
}

/** The ways into a group: its code, and its leaders' approval. */
export class Door {
  readonly #db: Db;
  readonly #store: GroupStore;

  constructor(db: Db, store: GroupStore) {
    this.#db = db;
    this.#store = store;
  }

  async preview(code: string): Promise<RouteReply<"POST /groups/preview">> {
    const select = { id: true, name: true, kind: true, approval: true };
    const group = await this.#db.group.findUnique({ where: { code: tidyCode(code) }, select });
    if (!group) throw wrongCode();
    return group;
  }

  /** Whether the code is an invitation to the hall. It refuses one whose group could not take the newcomer. */
  async invites(code: string): Promise<boolean> {
    const group = await this.#db.group.findUnique({ where: { code: tidyCode(code), invites: true } });
    if (!group) return false;
    await requireRoomIn(this.#db, group.id);
    if (group.approval) await requireRoomToWait(this.#db, group.id);
    return true;
  }

  /** Coming again changes nothing, but for giving an alias to someone who has none. */
  async join(userId: string, code: string, alias: string | null): Promise<RouteReply<"POST /groups/join">> {
    const { id } = await this.preview(code);
    const waiting = await this.#store.edit(id, [userId], async (edit) => {
      const { tx, group } = edit;
      const where = { groupId: id, userId };
      if (group.code !== tidyCode(code)) throw wrongCode();
      if (await roleIn(tx, id, userId)) {
        const { count } = await tx.groupMember.updateMany({ where: { ...where, alias: null }, data: { alias } });
        if (!alias || !count) edit.audience = "nobody";
        return false;
      }
      if (await tx.groupRemoval.count({ where }))
        throw new Refusal("forbidden", {
          zh: "你已不在这个群组，要回来请找群主或群管理",
          en: "You are out of this group. Ask a leader to let you back in",
        });

      const earlier = await tx.groupRequest.findFirst({ where });
      if (!earlier) await requireRoomToJoin(tx, userId);
      if (!group.approval) {
        await letIn(edit, userId, alias ?? earlier?.alias ?? null);
        return false;
      }
      edit.audience = "leaders";
      if (!earlier) await requireRoomToWait(tx, id);
      const data = { ...where, alias: alias ?? earlier?.alias };
      await tx.groupRequest.upsert({ where: { groupId_userId: where }, create: data, update: data });
      return true;
    });
    return { id, waiting };
  }

  approve(leaderId: string, id: string, userId: string): Promise<void> {
    return this.#store.edit(id, [userId], async (edit) => {
      await requireRole(edit.tx, id, leaderId, "leader");
      if (await roleIn(edit.tx, id, userId)) return; // another leader was quicker
      const { alias } = await edit.tx.groupRequest.findFirstOrThrow({ where: { groupId: id, userId } });
      await letIn(edit, userId, alias);
    });
  }

  /** By a leader, or by whoever asked. */
  dropRequest(callerId: string, id: string, userId: string): Promise<void> {
    return this.#store.edit(id, [userId], async (edit) => {
      const { count } = await edit.tx.groupRequest.deleteMany({ where: { groupId: id, userId } });
      if (callerId !== userId || !count) await requireRole(edit.tx, id, callerId, "leader");
      edit.audience = count ? "leaders" : "nobody";
    });
  }

  readmit(leaderId: string, id: string, userId: string): Promise<void> {
    return this.#store.edit(id, [], async (edit) => {
      await requireRole(edit.tx, id, leaderId, "leader");
      await edit.tx.groupRemoval.deleteMany({ where: { groupId: id, userId } });
      edit.audience = "leaders";
    });
  }

  replaceCode(leaderId: string, id: string): Promise<string> {
    return this.#store.edit(id, [], async (edit) => {
      await requireRole(edit.tx, id, leaderId, "leader");
      edit.audience = "leaders";
      return (await edit.tx.group.update({ where: { id }, data: { code: newCode() } })).code;
    });
  }
}
