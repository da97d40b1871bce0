import type { Group, GroupDoor, OwnGroups } from "@taoyuan/protocol";
import type { Db } from "../platform/database/database.ts";
import type { Platform } from "../platform/platform.ts";
import { requireRole } from "./membership.ts";
import { readMembers } from "./statements.ts";

const user = { select: { id: true, name: true } } as const;
const named = { id: true, name: true, kind: true } as const;

async function doorOf(db: Db, id: string): Promise<GroupDoor> {
  const { code, approval, invites, rosters, sheltered, requests, removals } = await db.group.findUniqueOrThrow({
    where: { id },
    include: {
      requests: { include: { user }, orderBy: { at: "asc" } },
      removals: { include: { user }, orderBy: { at: "desc" } },
    },
  });
  return {
    code,
    approval,
    invites,
    rosters,
    sheltered,
    requests: requests.map(({ user, alias, at }) => ({ ...user, alias, at: at.getTime() })),
    removed: removals.map(({ user }) => user),
  };
}

export async function showGroup({ db, sql, presence }: Platform, id: string, viewerId: string): Promise<Group> {
  const role = await requireRole(db, id, viewerId);
  const select = { ...named, notice: true, noticeAt: true };
  const { noticeAt, ...group } = await db.group.findUniqueOrThrow({ where: { id }, select });
  const [roll] = await readMembers(sql, { groupId: id });
  return {
    ...group,
    noticeAt: noticeAt?.getTime() ?? null,
    role,
    members: roll?.members.map((member) => ({ ...member, online: presence.isOnline(member.id) })) ?? [],
    door: role === "member" ? null : await doorOf(db, id),
  };
}

export async function groupsOf(db: Db, userId: string): Promise<OwnGroups> {
  const places = await db.groupMember.findMany({
    where: { userId },
    select: { role: true, group: { select: { ...named, _count: { select: { members: true, requests: true } } } } },
    orderBy: { joinedAt: "desc" },
  });
  const asked = await db.groupRequest.findMany({
    where: { userId },
    select: { group: { select: named } },
    orderBy: { at: "desc" },
  });
  return {
    groups: places.map(({ role, group: { _count, ...group } }) => {
      return { ...group, role, size: _count.members, requests: role === "member" ? 0 : _count.requests };
    }),
    asked: asked.map(({ group }) => group),
  };
}

/** The person's own place in each group, and nothing of the others who are in it. */
export async function exportGroups(db: Db, userId: string): Promise<object[]> {
  const query = { where: { userId }, include: { group: { select: named } } };
  const places = await db.groupMember.findMany({ ...query, orderBy: { joinedAt: "asc" } });
  const requests = await db.groupRequest.findMany({ ...query, orderBy: { at: "asc" } });
  return [
    ...places.map(({ group, role, alias, joinedAt }) => ({ ...group, role, alias, since: joinedAt.getTime() })),
    ...requests.map(({ group, alias, at }) => ({ ...group, role: null, alias, since: at.getTime() })),
  ];
}
