// What an admin can do about groups. It shows nothing of what goes on inside one.
import type { RouteReply } from "@taoyuan/protocol";
import { logActivity } from "../activity/activity.ts";
import type { Db } from "../platform/database/database.ts";
import { holding } from "../platform/database/holding.ts";
import { pageOf, pageWindow } from "../platform/paging.ts";
import { empty, type GroupStore } from "./group-store.ts";

const PAGE = 50;

export async function listGroups(db: Db, name: string, page: number): Promise<RouteReply<"GET /admin/groups">> {
  const found = await db.group.findMany({
    where: { name: holding(name), members: { some: {} } },
    include: {
      members: { where: { role: "owner" }, select: { user: { select: { id: true, name: true } } } },
      _count: { select: { members: true } },
    },
    orderBy: [{ createdAt: "desc" }, { id: "asc" }],
    ...pageWindow(page, PAGE),
  });
  const { rows, more } = pageOf(found, PAGE);
  const groups = rows.flatMap(({ id, name, kind, invites, rosters, createdAt, members, _count }) =>
    members.map(({ user: owner }) => {
      return { id, name, kind, owner, size: _count.members, invites, rosters, createdAt: createdAt.getTime() };
    }),
  );
  return { groups, more };
}

type Leave = { invites?: boolean; rosters?: boolean };

export function giveLeave(store: GroupStore, actorId: string, id: string, leave: Leave): Promise<void> {
  return store.edit(id, [], async (edit) => {
    edit.audience = "leaders";
    await edit.tx.group.update({ where: { id }, data: leave });
    for (const what of ["invites", "rosters"] as const) {
      const detail = { name: edit.group.name, [what]: leave[what] };
      if (leave[what] !== undefined) await logActivity(edit.tx, `group_${what}`, { actorId, detail });
    }
  });
}

export function closeAsAdmin(store: GroupStore, actorId: string, id: string): Promise<void> {
  return store.edit(id, [], async (edit) => {
    await empty(edit);
    await logActivity(edit.tx, "group_closed", { actorId, detail: { name: edit.group.name } });
  });
}
