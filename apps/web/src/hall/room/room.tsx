import type { Table } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { ChatPanel } from "../chat/chat-panel.tsx";
import type { Chat } from "../chat/use-chat.ts";

export function Room({ chat }: { table: Table; chat: Chat; leave(): Promise<void> }): ReactNode {
  return <ChatPanel chat={chat} />;
}
