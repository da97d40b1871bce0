import type { Text, UserRef } from "@taoyuan/protocol";
import type { ComponentProps, ReactNode } from "react";
import { requireLogin, session, useSession } from "../session/index.ts";
import { Button, LinkButton, useAction, useStore, useT } from "../ui/index.ts";
import { befriend, challenging, circle, type Relation, relationTo, unblock, unfriend } from "./circle.ts";
import { strings } from "./strings.ts";

type Step = { label: Text; run(user: UserRef): unknown };

const STEPS: Record<Relation, Step> = {
  stranger: { label: strings.add, run: befriend },
  incoming: { label: strings.accept, run: befriend },
  outgoing: { label: strings.withdraw, run: unfriend },
  friend: { label: strings.challenge, run: challenging.set },
  blocked: { label: strings.unblock, run: unblock },
};

type NextStepProps = { user: UserRef } & Pick<ComponentProps<typeof Button>, "size" | "variant">;

/** The one thing that the player most likely wants to do with this person. Nothing for a friend who is offline. */
export function NextStep({ user, ...look }: NextStepProps): ReactNode {
  const t = useT();
  const { account } = useSession();
  const lists = useStore(circle).data;
  const { label, run } = STEPS[relationTo(user.id, lists)];
  const [act, busy] = useAction(async () => {
    // A visitor may log in as the very person whom they were looking at.
    if ((await requireLogin()) && session.get().account?.id !== user.id) await run(user);
  });
  const friend = lists?.friends.find(({ id }) => id === user.id);
  if ((account && !lists) || friend?.status === "offline") return null;
  if (friend?.status === "playing") {
    return (
      friend.table && (
        <LinkButton href={`/table/${friend.table}`} {...look}>
          {t(strings.watch)}
        </LinkButton>
      )
    );
  }
  return (
    <Button busy={busy} onClick={() => act()} {...look}>
      {t(label)}
    </Button>
  );
}
