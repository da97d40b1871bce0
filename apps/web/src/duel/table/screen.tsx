import scroll from "virtual:icon/scroll-unfurled";
import type { ChatMessage } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { Badge, Drawer, Icon, IconButton, useMediaQuery, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import { Log, SpokenLog, useLog } from "./log.tsx";
import type { TablePosition } from "./scene.ts";
import styles from "./screen.module.css";

interface DuelScreenProps {
  position: TablePosition;
  /** The bar along the top. On a small screen it is given the buttons that open the log and the chat. */
  header(buttons: ReactNode): ReactNode;
  chat?: ReactNode;
  messages?: ChatMessage[];
  /** The `DuelTable`. */
  children: ReactNode;
}

/** A whole window for a table: the log and the chat go beside it, or into drawers. */
export function DuelScreen({ position, header, chat, messages = [], children }: DuelScreenProps): ReactNode {
  const t = useT();
  const lines = useLog(position);
  const roomy = useMediaQuery("(min-width: 1080px) and (min-height: 480px)");
  const [drawer, setDrawer] = useState<"log" | "chat" | null>(null);
  const latest = messages[messages.length - 1]?.at ?? 0;
  const [readUntil, setReadUntil] = useState(latest);
  if ((roomy || drawer === "chat") && readUntil !== latest) setReadUntil(latest);

  const buttons = !roomy && (
    <>
      <IconButton label={t(strings.log)} onClick={() => setDrawer("log")}>
        <Icon icon={scroll} />
      </IconButton>
      {chat && (
        <IconButton glyph="chat" label={t(strings.chat)} onClick={() => setDrawer("chat")}>
          <span className={styles.unread}>
            <Badge count={messages.filter(({ at }) => at > readUntil).length} />
          </span>
        </IconButton>
      )}
    </>
  );
  return (
    <div className={styles.screen}>
      {header(buttons)}
      <div className={styles.body}>
        <main className={styles.main}>
          {children}
          <SpokenLog lines={lines} />
        </main>
        {roomy && (
          <aside className={styles.side}>
            <h2>{t(strings.log)}</h2>
            <Log lines={lines} />
            {chat && <h2>{t(strings.chat)}</h2>}
            {chat && <div className={styles.chat}>{chat}</div>}
          </aside>
        )}
      </div>
      {!roomy && drawer && (
        <Drawer title={t(strings[drawer])} onClose={() => setDrawer(null)}>
          <div className={styles.drawer}>{drawer === "log" ? <Log lines={lines} /> : chat}</div>
        </Drawer>
      )}
    </div>
  );
}
