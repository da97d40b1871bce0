import { type ChatMessage, limits } from "@taoyuan/protocol";
import { useEffect, useRef, useState } from "react";
import { connection, useLoad, usePush } from "../../session/index.ts";

export interface Chat {
  channel: string;
  /** Oldest first. Null while loading. */
  messages: ChatMessage[] | null;
  error: unknown;
  reload(): void;
  hasOlder: boolean;
  loadOlder(): Promise<void>;
}

type Log = { channel: string; messages: ChatMessage[]; hasOlder: boolean };

const MOST_KEPT = 500;

function merge(known: ChatMessage[], fresh: ChatMessage[]): ChatMessage[] {
  const byId = new Map([...known, ...fresh].map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

/**
 * A channel's messages, kept current. `recent` is what joining the lobby or watching a table returned (null until
 * then); without it, the history is fetched.
 */
export function useChat(channel: string, recent?: ChatMessage[] | null): Chat {
  const history = useLoad(recent === undefined ? channel : null, () => connection.request("chat.history", { channel }));
  const latest = recent ?? history.data?.messages;
  const [log, setLog] = useState<Log | null>(null);
  /** The lowest id that this socket has brought. From there on, nothing was missed. */
  const firstHeard = useRef(Number.POSITIVE_INFINITY);
  useEffect(
    () =>
      connection.onState((state) => {
        if (state !== "online") firstHeard.current = Number.POSITIVE_INFINITY;
      }),
    [],
  );

  const change = (edit: (log: Log) => Partial<Log>): void => {
    setLog((old) => {
      const current = old?.channel === channel ? old : { channel, messages: [], hasOlder: false };
      return { ...current, ...edit(current) };
    });
  };
  const add = (message: ChatMessage): void => {
    firstHeard.current = Math.min(firstHeard.current, message.id);
    change(({ messages, hasOlder }) => ({
      messages: merge(messages, [message]).slice(-MOST_KEPT),
      hasOlder: hasOlder || messages.length >= MOST_KEPT,
    }));
  };

  // A fresh page replaces all but the messages that overtook it: others may have been missed or deleted meanwhile.
  useEffect(() => {
    if (!latest) return;
    const keptFrom = Math.max(firstHeard.current, (latest[latest.length - 1]?.id ?? 0) + 1);
    setLog((old) => {
      const since = old?.channel === channel ? old.messages.filter(({ id }) => id >= keptFrom) : [];
      return { channel, messages: merge(latest, since), hasOlder: latest.length >= limits.chatPage };
    });
  }, [channel, latest]);

  usePush("chat.message", (message) => message.channel === channel && add(message));
  usePush("chat.deleted", ({ message }) =>
    change((old) => ({ messages: old.messages.filter(({ id }) => id !== message) })),
  );
  usePush("chat.hidden", ({ user }) =>
    change((old) => ({ messages: old.messages.filter(({ from }) => from.id !== user) })),
  );

  const current = latest && log?.channel === channel ? log : null;
  return {
    channel,
    messages: current?.messages ?? null,
    error: history.error,
    reload: history.reload,
    hasOlder: current?.hasOlder ?? false,
    async loadOlder() {
      const { messages } = await connection.request("chat.history", { channel, before: current?.messages[0]?.id });
      change((old) => ({ messages: merge(old.messages, messages), hasOlder: messages.length >= limits.chatPage }));
    },
  };
}
