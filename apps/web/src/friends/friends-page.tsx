import bubble from "virtual:icon/chat-bubble";
import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { Redirect, useParams } from "wouter";
import { useRefresh, useSession } from "../session/index.ts";
import { Badge, cx, Empty, Loaded, Page, Panel, Tabs, useAddressChoice, useStore, useT } from "../ui/index.ts";
import { circle, inbox } from "./circle.ts";
import { Conversation } from "./conversation.tsx";
import { Finder } from "./finder.tsx";
import styles from "./friends.module.css";
import { BlockList, ConversationList, FriendList } from "./lists.tsx";
import { strings } from "./strings.ts";

const TABS = ["friends", "messages", "blocked"] as const;

/** The hall says when a friend comes or goes, but not when one starts a game. */
const REFRESH_MS = 15_000;

export default function FriendsPage(): ReactNode {
  const t = useT();
  const { id } = useParams();
  const { account } = useSession();
  const [friends, conversations] = [useStore(circle), useStore(inbox)];
  const [tab, setTab] = useAddressChoice("tab", TABS, "friends");
  useRefresh(friends, REFRESH_MS);
  if (id && id === account?.id) return <Redirect href="/friends" replace />;

  const unread = conversations.data?.reduce((sum, each) => sum + (each.with.id === id ? 0 : each.unread), 0);
  const counted = (label: Text, count = 0): ReactNode => (
    <>
      {t(label)} <Badge count={count} />
    </>
  );
  const tabs = [
    { value: "friends", label: counted(strings.friends, friends.data?.incoming.length) },
    { value: "messages", label: counted(strings.messages, unread) },
    { value: "blocked", label: t(strings.blocked) },
  ] as const;

  return (
    <Page title={t(strings.friends)} subtitle={t(strings.subtitle)} className={cx(id && styles.talking)}>
      <div className={styles.panes}>
        <Panel className={styles.people}>
          <Finder />
          <Tabs label={t(strings.lists)} value={tab} options={tabs} onChange={setTab}>
            {tab === "messages" ? (
              <Loaded from={conversations}>{(all) => <ConversationList conversations={all} />}</Loaded>
            ) : (
              <Loaded from={friends}>
                {(lists) => (tab === "friends" ? <FriendList lists={lists} /> : <BlockList lists={lists} />)}
              </Loaded>
            )}
          </Tabs>
        </Panel>
        <Panel className={styles.talk}>
          {id ? <Conversation key={id} id={id} /> : <Empty icon={bubble} title={t(strings.choose)} />}
        </Panel>
      </div>
    </Page>
  );
}
