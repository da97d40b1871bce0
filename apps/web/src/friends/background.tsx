import type { Friends, Text, UserRef } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { connection, type Resource, session, useApi, useGathered, useLoad, usePush } from "../session/index.ts";
import { playSound, type Store, toast } from "../ui/index.ts";
import { Challenges } from "./challenges.tsx";
import { circle, inbox, NOT_LOADED, waiting } from "./circle.ts";
import { strings } from "./strings.ts";

function useShared<Data>(store: Store<Resource<Data>>, { data, error, loading, reload, set }: Resource<Data>): void {
  useEffect(() => store.set({ data, error, loading, reload, set }), [store, data, error, loading, reload, set]);
  useEffect(() => () => store.set(NOT_LOADED), [store]);
}

function notify(text: Text, href: string): void {
  if (location.pathname === href && !document.hidden) return;
  playSound("notify");
  // No button during a game, where a stray tap would lead away from it.
  const playing = session.get().running.length > 0 && /^\/(table|match)\//.test(location.pathname);
  toast(text, { seconds: 6, actions: playing ? undefined : [{ label: strings.view, run: () => navigate(href) }] });
}

function useRequestNotices(lists: Friends | null): void {
  const known = useRef<UserRef[] | null>(null);
  useEffect(() => {
    if (!lists) return;
    const fresh = lists.incoming.find(({ id }) => known.current?.every((seen) => seen.id !== id));
    if (fresh) notify(strings.wantsFriendship(fresh.name), "/friends");
    known.current = lists.incoming;
  }, [lists]);
}

/** Follows the player's friends, messages and challenges on every screen. */
export default function Background(): ReactNode {
  const [path] = useLocation();
  const friends = useApi("GET /friends");
  // Blocking someone hides their conversation, so the key names who is blocked.
  const blocked = friends.data?.blocked.map(({ id }) => id).join() ?? "";
  const conversations = useLoad(
    blocked,
    async () => (await connection.request("chat.conversations", {})).conversations,
  );
  useShared(circle, friends);
  useShared(inbox, conversations);
  useRequestNotices(friends.data);

  const reloadInbox = useGathered(conversations.reload);
  usePush("friend.changed", useGathered(friends.reload));
  usePush("chat.read", reloadInbox);
  usePush("chat.deleted", () => conversations.data?.length && reloadInbox());
  usePush("chat.message", ({ channel, from }) => {
    if (channel.startsWith("user:")) reloadInbox();
    if (channel === `user:${from.id}`) notify(strings.wrote(from.name), `/friends/${from.id}`);
  });

  const elsewhere = conversations.data?.filter((each) => path !== `/friends/${each.with.id}`) ?? [];
  const count = elsewhere.reduce((sum, { unread }) => sum + unread, friends.data?.incoming.length ?? 0);
  useEffect(() => {
    waiting.set(count);
    return () => waiting.set(0);
  }, [count]);

  return <Challenges />;
}
