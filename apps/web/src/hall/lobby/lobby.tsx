import { type ReactNode, Suspense, useState } from "react";
import { Link } from "wouter";
import { useSession } from "../../session/index.ts";
import { Button, Icon, LinkButton, Loaded, Panel, useMediaQuery, useStore, useT, useTitle } from "../../ui/index.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { useChat } from "../chat/use-chat.ts";
import type { Feature } from "../contract.ts";
import { features, games } from "../plugins.ts";
import { Leaders } from "./leaders.tsx";
import styles from "./lobby.module.css";
import { strings } from "./strings.ts";
import { TableCard } from "./table-card.tsx";
import { type LobbyPage, useLobby } from "./use-lobby.ts";
import { Welcome } from "./welcome.tsx";

/** A busy hall's tables would push the other games, and on a phone the chat, out of reach. */
function Tables({ tables, total }: LobbyPage): ReactNode {
  const t = useT();
  const [all, setAll] = useState(false);
  const few = useMediaQuery("(max-width: 700px)") ? 3 : 9;
  const shown = tables.filter((table, index) => all || index < few || table.host === null);
  return (
    <>
      <div className={styles.tables}>
        {shown.map((table) => (
          <TableCard key={table.id} table={table} />
        ))}
      </div>
      {shown.length < tables.length ? (
        <Button variant="quiet" wide onClick={() => setAll(true)}>
          {t(strings.allTables(tables.length))}
        </Button>
      ) : (
        total > tables.length && <p className={styles.more}>{t(strings.moreTables(total - tables.length))}</p>
      )}
    </>
  );
}

function OtherGames(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const open = games().filter(({ id }) => id !== "duel" && !hall?.gamesOff.includes(id));
  if (open.length === 0) return null;
  return (
    <section>
      <div className={styles.heading}>
        <h2>{t(strings.games)}</h2>
      </div>
      <div className={styles.games}>
        {open.map(({ id, icon, name, blurb }) => (
          <Link key={id} href={`/${id}`} className={styles.game}>
            <span className={styles.emblem}>
              <Icon icon={icon} size={36} />
            </span>
            <strong>{t(name)}</strong>
            <small>{t(blurb)}</small>
          </Link>
        ))}
      </div>
    </section>
  );
}

function Front({ shown, Panel }: NonNullable<Feature["front"]>): ReactNode {
  return <Suspense>{useStore(shown) && <Panel />}</Suspense>;
}

export function Lobby(): ReactNode {
  const t = useT();
  // The hall counts accounts, and a visitor is here too.
  const { account } = useSession();
  const lobby = useLobby();
  const chat = useChat("lobby", lobby.chat);
  useTitle(strings.title);

  return (
    <div className={styles.lobby}>
      <div className={styles.floor}>
        {features().map(
          // biome-ignore lint/suspicious/noArrayIndexKey: the list is fixed at build time
          ({ front }, index) => front && <Front key={index} {...front} />,
        )}
        <Welcome />
        <section>
          <div className={styles.heading}>
            <h2>{t(strings.tables)}</h2>
            {lobby.data && (
              <span className={styles.online}>{t(strings.online(lobby.data.online + (account ? 0 : 1)))}</span>
            )}
          </div>
          <Loaded from={lobby}>{(page) => <Tables {...page} />}</Loaded>
        </section>
        <OtherGames />
      </div>
      <div className={styles.side}>
        <Leaders />
        <Panel title={t(strings.chat)} className={styles.chat}>
          <ChatPanel chat={chat} />
        </Panel>
      </div>
      <div className={styles.foot}>
        <LinkButton variant="quiet" size="small" href="/about">
          {t(strings.about)}
        </LinkButton>
      </div>
    </div>
  );
}
