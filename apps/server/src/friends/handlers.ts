import type { Friends as FriendList, friendRequests, friendRoutes, RequestFields, Table } from "@taoyuan/protocol";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Friends } from "./friends.ts";

interface Needs {
  friends: Friends;
  challenges: {
    make(userId: string, friendId: string, plan: Omit<RequestFields<"friend.challenge">, "user">): Promise<Table>;
    decline(userId: string, challengerId: string): Promise<void>;
    endBetween(one: string, other: string): Promise<void>;
  };
  /** Has the person's table part those whom a block now stands between. */
  refreshSeat(userId: string): Promise<void>;
}

type AboutOne = (call: { caller: { id: string }; params: { id: string } }) => Promise<FriendList>;

export function friendHandlers(
  { rates }: Platform,
  { friends, challenges, refreshSeat }: Needs,
): Pick<Handlers, keyof typeof friendRoutes | keyof typeof friendRequests> {
  const approaches = rates.define("friends", { times: 60, seconds: 60 });

  function changing(change: (userId: string, otherId: string) => Promise<void>): AboutOne {
    return async ({ caller, params }) => {
      await approaches.spend(caller.id);
      await change(caller.id, params.id);
      return friends.list(caller.id);
    };
  }

  return {
    "GET /friends": ({ caller }) => friends.list(caller.id),
    "PUT /friends/:id": changing((userId, otherId) => friends.befriend(userId, otherId)),
    "DELETE /friends/:id": changing(async (userId, otherId) => {
      await friends.unfriend(userId, otherId);
      await challenges.endBetween(userId, otherId);
    }),
    "PUT /blocks/:id": changing(async (userId, otherId) => {
      await friends.block(userId, otherId);
      await challenges.endBetween(userId, otherId);
      await refreshSeat(userId);
    }),
    "DELETE /blocks/:id": changing((userId, otherId) => friends.unblock(userId, otherId)),
    async "friend.challenge"({ user, ...plan }, { userId }) {
      await approaches.spend(userId);
      return { table: await challenges.make(userId, user, plan) };
    },
    async "friend.decline"({ user }, { userId }) {
      await approaches.spend(userId);
      await challenges.decline(userId, user);
      return {};
    },
  };
}
