import type { Group, OwnGroups } from "@taoyuan/protocol";
import { type Resource, useApi, useGathered, usePush, useSession } from "../session/index.ts";

export function useOwnGroups(): Resource<OwnGroups> {
  const own = useApi(useSession().account ? "GET /groups" : null);
  usePush("group.changed", useGathered(own.reload));
  return own;
}

export function useGroup(id: string): Resource<Group> {
  const group = useApi("GET /groups/:id", { params: { id } });
  const reload = useGathered(group.reload);
  usePush("group.changed", (push) => push.group === id && reload());
  // Only leaders hear of a newcomer, whose alias is needed once they speak.
  usePush("chat.message", ({ channel, from }) => {
    if (channel === `group:${id}` && !group.data?.members.some((member) => member.id === from.id)) reload();
  });
  return group;
}
