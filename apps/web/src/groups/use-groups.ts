import type { Group, GroupRole, OwnGroups } from "@taoyuan/protocol";
import { type Resource, useApi, useGathered, usePush, useSession } from "../session/index.ts";

const SPREAD_MS_A_MEMBER = 10;

/** A whole group hears of a change at once, so its members ask at different moments. Leaders see theirs promptly. */
const spread = (role: GroupRole, size: number): number =>
  role === "member" ? Math.random() * size * SPREAD_MS_A_MEMBER : 0;

export function useOwnGroups(): Resource<OwnGroups> {
  const own = useApi(useSession().account ? "GET /groups" : null);
  const waits = own.data?.groups.map(({ role, size }) => spread(role, size)) ?? [];
  usePush("group.changed", useGathered(own.reload, Math.max(0, ...waits)));
  return own;
}

export function useGroup(id: string): Resource<Group> {
  const group = useApi("GET /groups/:id", { params: { id } });
  const reload = useGathered(group.reload, group.data ? spread(group.data.role, group.data.members.length) : 0);
  usePush("group.changed", (push) => push.group === id && reload());
  // Only leaders hear of a newcomer, whose alias is needed once they speak.
  usePush("chat.message", ({ channel, from }) => {
    if (channel === `group:${id}` && !group.data?.members.some((member) => member.id === from.id)) reload();
  });
  return group;
}
