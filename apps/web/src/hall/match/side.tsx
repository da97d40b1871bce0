import { type ReactNode, useState } from "react";
import { Badge, Drawer, IconButton, useMediaQuery, useT } from "../../ui/index.ts";
import type { MatchScreenProps } from "../contract.ts";
import styles from "./side.module.css";
import { strings } from "./strings.ts";

/** Whether a `SidePanel` fits beside a game that needs this many pixels of window. */
export function useRoomy(width = 1080, height = 480): boolean {
  return useMediaQuery(`(min-width: ${width}px) and (min-height: ${height}px)`);
}

/** The column beside a game: its own sections, each after an `h2`, and then the chat. */
export function SidePanel({ chat, children }: { chat: ReactNode; children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <aside className={styles.side}>
      {children}
      {chat && <h2>{t(strings.chat)}</h2>}
      {chat && <div className={styles.chat}>{chat}</div>}
    </aside>
  );
}

/** For the `MatchBar`, where there is no `SidePanel`: opens the chat, and counts what was said while it was shut. */
export function ChatButton({ chat, messages }: Pick<MatchScreenProps, "chat" | "messages">): ReactNode {
  const t = useT();
  const latest = messages[messages.length - 1]?.at ?? 0;
  const [open, setOpen] = useState(false);
  const [readUntil, setReadUntil] = useState(latest);
  if (open && readUntil !== latest) setReadUntil(latest);
  if (!chat) return null;
  return (
    <>
      <IconButton glyph="chat" label={t(strings.chat)} onClick={() => setOpen(true)}>
        <span className={styles.unread}>
          <Badge count={messages.filter(({ at }) => at > readUntil).length} />
        </span>
      </IconButton>
      {open && (
        <Drawer title={t(strings.chat)} onClose={() => setOpen(false)}>
          {chat}
        </Drawer>
      )}
    </>
  );
}
