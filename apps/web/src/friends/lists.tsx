import envelope from "virtual:icon/envelope";
import friendsIcon from "virtual:icon/three-friends";
import type { Conversation, Friend, Friends } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { playerName, UserMenu } from "../hall/index.ts";
import { Button, Empty, formatTime, useAction, useT } from "../ui/index.ts";
import { unfriend } from "./circle.ts";
import styles from "./friends.module.css";
import { NextStep } from "./next-step.tsx";
import { PersonRow } from "./person-row.tsx";
import { Standing } from "./standing.tsx";
import { strings } from "./strings.ts";

const ORDER: Friend["status"][] = ["online", "playing", "offline"];

function byPresence(a: Friend, b: Friend): number {
  return ORDER.indexOf(a.status) - ORDER.indexOf(b.status) || a.name.localeCompare(b.name, "zh");
}

function Group({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <section className={styles.group}>
      <h2>{title}</h2>
      <ul aria-label={title}>{children}</ul>
    </section>
  );
}

export function FriendList({ lists: { friends, incoming, outgoing } }: { lists: Friends }): ReactNode {
  const t = useT();
  const [decline] = useAction(unfriend);
  const here = friends.filter(({ status }) => status !== "offline").length;
  if (friends.length + incoming.length + outgoing.length === 0) {
    return <Empty icon={friendsIcon} title={t(strings.noFriends)} />;
  }
  return (
    <>
      <Group title={t(strings.incoming)}>
        {incoming.map((user) => (
          <PersonRow key={user.id} user={user} href={`/users/${user.id}`}>
            <NextStep user={user} size="small" />
            <Button variant="quiet" size="small" onClick={() => decline(user)}>
              {t(strings.decline)}
            </Button>
          </PersonRow>
        ))}
      </Group>
      <Group title={t(strings.yourFriends(here, friends.length))}>
        {[...friends].sort(byPresence).map((user) => (
          <PersonRow key={user.id} user={user} note={<Standing id={user.id} />}>
            <NextStep user={user} size="small" />
            <UserMenu user={user} />
          </PersonRow>
        ))}
      </Group>
      <Group title={t(strings.outgoing)}>
        {outgoing.map((user) => (
          <PersonRow key={user.id} user={user} href={`/users/${user.id}`}>
            <NextStep user={user} size="small" variant="quiet" />
          </PersonRow>
        ))}
      </Group>
    </>
  );
}

export function ConversationList({ conversations }: { conversations: Conversation[] }): ReactNode {
  const t = useT();
  if (conversations.length === 0) return <Empty icon={envelope} title={t(strings.noMessages)} />;
  return (
    <ul className={styles.group} aria-label={t(strings.messages)}>
      {conversations.map(({ with: user, last }) => (
        <PersonRow
          key={user.id}
          user={{ ...user, name: t(playerName({ name: user.name || null, bot: null })) }}
          note={last.from.id === user.id ? last.text : t(strings.ownWords(last.text))}
        >
          <small className={styles.when}>{t(formatTime(last.at))}</small>
        </PersonRow>
      ))}
    </ul>
  );
}

export function BlockList({ lists: { blocked } }: { lists: Friends }): ReactNode {
  const t = useT();
  if (blocked.length === 0) return <Empty title={t(strings.noBlocks)} />;
  return (
    <ul className={styles.group} aria-label={t(strings.blocked)}>
      {blocked.map((user) => (
        <PersonRow key={user.id} user={user} href={`/users/${user.id}`}>
          <NextStep user={user} size="small" />
        </PersonRow>
      ))}
    </ul>
  );
}
