import type { ReactNode } from "react";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { useChat } from "../chat/use-chat.ts";

export function Lobby(): ReactNode {
  return <ChatPanel chat={useChat("lobby")} />;
}
