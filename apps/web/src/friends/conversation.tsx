import { type ReactNode, useEffect } from "react";
import { useLocation } from "wouter";
import { ChatPanel, UserMenu, useChat } from "../hall/index.ts";
import { connection, useApi } from "../session/index.ts";
import { Empty, IconButton, Loaded, useStore, useT } from "../ui/index.ts";
import { circle, inbox, relationTo } from "./circle.ts";
import styles from "./friends.module.css";
import { NextStep } from "./next-step.tsx";
import { PersonRow } from "./person-row.tsx";
import { Standing } from "./standing.tsx";
import { strings } from "./strings.ts";

function Messages({ id, closed }: { id: string; closed?: string }): ReactNode {
  const chat = useChat(`user:${id}`);
  const summary = useStore(inbox).data?.find((each) => each.with.id === id);
  const shown = chat.messages !== null;

  // A message counts as read once it has been on a screen that someone can see.
  useEffect(() => {
    if (!shown || !summary?.unread) return;
    const markRead = (): void => {
      if (!document.hidden) connection.request("chat.read", { user: summary.with.id }).catch(() => {});
    };
    markRead();
    document.addEventListener("visibilitychange", markRead);
    return () => document.removeEventListener("visibilitychange", markRead);
  }, [shown, summary]);

  return <ChatPanel chat={chat} closed={closed} />;
}

/** The direct messages with one person, friend or not. */
export function Conversation({ id }: { id: string }): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const lists = useStore(circle).data;
  const person = useApi("GET /users/:id", { params: { id } });
  const user = person.data;
  const isGone = useStore(inbox).data?.some((each) => each.with.id === id && !each.with.name);
  return (
    <>
      <div className={styles.head}>
        <IconButton
          className={styles.back}
          glyph="left"
          label={t(strings.back)}
          onClick={() => navigate(`/friends${location.search}`)}
        />
        {user && (
          <ul>
            <PersonRow user={user} href={`/users/${id}`} note={<Standing id={id} />}>
              <NextStep user={user} size="small" />
              <UserMenu user={user} />
            </PersonRow>
          </ul>
        )}
      </div>
      {isGone ? (
        <Messages id={id} closed={t(strings.accountGone)} />
      ) : (
        <Loaded from={person}>
          {() => (relationTo(id, lists) === "blocked" ? <Empty title={t(strings.youBlocked)} /> : <Messages id={id} />)}
        </Loaded>
      )}
    </>
  );
}
