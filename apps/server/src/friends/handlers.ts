import { type Friends as FriendList, type friendRequests, type friendRoutes, Refusal } from "@taoyuan/protocol";
import type { Accounts } from "../accounts/accounts.ts";
import type { Handlers } from "../platform/handlers.ts";
import type { Platform } from "../platform/platform.ts";
import type { Tables } from "../tables/tables.ts";
import type { Challenges } from "./challenges.ts";
import type { Friends } from "./friends.ts";

interface Needs {
  friends: Friends;
  challenges: Challenges;
  accounts: Accounts;
  tables: Tables;
}

type Change = "befriend" | "unfriend" | "block" | "unblock";
type AboutOne = (call: { caller: { id: string }; params: { id: string } }) => Promise<FriendList>;

export function friendHandlers(
  { hub, rates, presence }: Platform,
  { friends, challenges, accounts, tables }: Needs,
): Pick<Handlers, keyof typeof friendRoutes | keyof typeof friendRequests> {
  const approaches = rates.define("friends", { times: 60, seconds: 60 });

  function changing(change: Change): AboutOne {
    return async ({ caller, params }) => {
      await approaches.spend(caller.id);
      await friends[change](caller.id, params.id);
      return friends.list(caller.id);
    };
  }

  async function approach(userId: string, friendId: string): Promise<void> {
    await approaches.spend(userId);
    if (!(await friends.areFriends(userId, friendId))) throw new Refusal("forbidden", "you are not friends");
  }

  return {
    "GET /friends": ({ caller }) => friends.list(caller.id),
    "PUT /friends/:id": changing("befriend"),
    "DELETE /friends/:id": changing("unfriend"),
    "PUT /blocks/:id": changing("block"),
    "DELETE /blocks/:id": changing("unblock"),
    async "friend.challenge"({ user, ...plan }, { userId }) {
      await approach(userId, user);
      if (!presence.isOnline(user)) throw new Refusal("not_ready", { zh: "对方不在线", en: "Your friend is offline" });
      const table = await tables.create([userId], { ...plan, private: true });
      await challenges.deliver(await accounts.ref(userId), user, table);
      return { table };
    },
    async "friend.decline"({ user }, { userId }) {
      await approach(userId, user);
      hub.toUser(user, { type: "friend.declined", from: await accounts.ref(userId) });
      return {};
    },
  };
}
