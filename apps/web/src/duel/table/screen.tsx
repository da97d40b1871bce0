import scroll from "virtual:icon/scroll-unfurled";
import type { ChatMessage } from "@taoyuan/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { ChatButton, SidePanel, useRoomy } from "../../hall/index.ts";
import { Drawer, Icon, IconButton, useT } from "../../ui/index.ts";
import type { TablePosition } from "../scene/scene.ts";
import { sittersOf } from "../scene/sitters.ts";
import { strings } from "../strings.ts";
import { ModeInPlay } from "../with-lore.tsx";
import { Log, SpokenLog, useLog } from "./log.tsx";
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
export function DuelScreen(props: DuelScreenProps): ReactNode {
  return (
    <ModeInPlay value={props.position.view.mode}>
      <Screen {...props} />
    </ModeInPlay>
  );
}

function Screen({ position, header, chat, messages = [], children }: DuelScreenProps): ReactNode {
  const t = useT();
  const { view, events, players } = position;
  const sitters = useMemo(() => sittersOf(players, view.holders), [players, view.holders]);
  const lines = useLog({ events, sitters });
  const roomy = useRoomy();
  const [logOpen, setLogOpen] = useState(false);

  const buttons = !roomy && (
    <>
      <IconButton label={t(strings.log)} onClick={() => setLogOpen(true)}>
        <Icon icon={scroll} />
      </IconButton>
      <ChatButton chat={chat} messages={messages} />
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
          <SidePanel chat={chat}>
            <h2>{t(strings.log)}</h2>
            <Log lines={lines} />
          </SidePanel>
        )}
      </div>
      {!roomy && logOpen && (
        <Drawer title={t(strings.log)} onClose={() => setLogOpen(false)}>
          <div className={styles.drawer}>
            <Log lines={lines} />
          </div>
        </Drawer>
      )}
    </div>
  );
}
