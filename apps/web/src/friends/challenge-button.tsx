import type { UserRef } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { requireLogin, session, useSession } from "../session/index.ts";
import { Button, useAction, useStore, useT } from "../ui/index.ts";
import { challenging, circle, relationTo } from "./circle.ts";
import { strings } from "./strings.ts";

/** For a profile, beside `NextStep`, which has the challenge to a friend. */
export function ChallengeButton({ user, takesChallenges }: { user: UserRef; takesChallenges: boolean }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const lists = useStore(circle).data;
  const [challenge] = useAction(async () => {
    // A visitor may log in as the very person whom they were looking at.
    if ((await requireLogin()) && session.get().account?.id !== user.id) challenging.set(user);
  });
  const relation = relationTo(user.id, lists);
  if ((account && !lists) || relation === "friend" || relation === "blocked") return null;
  if (!takesChallenges) return <small className="dim">{t(strings.friendsOnly)}</small>;
  return <Button onClick={() => challenge()}>{t(strings.challenge)}</Button>;
}
