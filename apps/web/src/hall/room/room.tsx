import type { Table, Text } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { connection, useGameOpen, useSession } from "../../session/index.ts";
import {
  Button,
  Glyph,
  LinkButton,
  Page,
  Panel,
  playSound,
  Row,
  Segmented,
  Tag,
  useAction,
  useMediaQuery,
  useStore,
  useT,
} from "../../ui/index.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import type { Chat } from "../chat/use-chat.ts";
import { RematchButton } from "../match/after-match.tsx";
import { botLevel } from "../match/bot-game.ts";
import { sitDown } from "../match/start.ts";
import { strings as matchStrings } from "../match/strings.ts";
import { botLevels } from "../people/names.ts";
import { gameOf } from "../plugins.ts";
import { Invitation } from "./invitation.tsx";
import styles from "./room.module.css";
import { hasRoom, isCrowd, playersMissing } from "./seating.ts";
import { Seats } from "./seats.tsx";
import { strings } from "./strings.ts";
import { OptionsDialog } from "./terms-dialog.tsx";

function waitingFor(table: Table, hosting: boolean): Text {
  const missing = playersMissing(table);
  if (missing > 0) return strings.needMore(missing);
  return hosting ? strings.canStart : strings.hostStarts;
}

function Terms({ table }: { table: Table }): ReactNode {
  const t = useT();
  const game = gameOf(table.game);
  return (
    <Row justify="center">
      {game && <span>{`${t(game.name)} · ${t(game.summary(table.options))}`}</span>}
      {table.rated ? <Tag tone="gold">{t(matchStrings.rated)}</Tag> : <Tag>{t(strings.casual)}</Tag>}
      {table.private && <Tag>{t(strings.private)}</Tag>}
    </Row>
  );
}

/** The seats, and below them what the table waits for. */
function Felt({ table, hosting, onInvite }: { table: Table; hosting: boolean; onInvite?(): void }): ReactNode {
  const t = useT();
  const { account, table: seatedAt } = useSession();
  const open = useGameOpen(table.game);
  const [start, starting] = useAction(() => connection.request("table.start", { table: table.id }));
  const [sit] = useAction(() => sitDown(table.id));
  const preferred = useStore(botLevel);
  const levels = (hosting && hasRoom(table) && gameOf(table.game)?.bots) || [];
  const bot = levels.includes(preferred) ? preferred : levels[0];
  const seated = seatedAt === table.id;

  // Someone who waits for a friend is often looking at another app.
  const people = table.seats.filter((sitter) => sitter?.user).length;
  const peopleBefore = useRef(people);
  useEffect(() => {
    if (people > peopleBefore.current) playSound("notify");
    peopleBefore.current = people;
  }, [people]);

  return (
    <div className={styles.felt}>
      <Terms table={table} />
      <Seats table={table} bot={bot} />
      <p role="status" className={styles.status}>
        {isCrowd(table) && `${t(strings.seated(people, table.seats.length))} · `}
        {t(waitingFor(table, hosting))}
      </p>
      {seated && table.rated && account?.guest && <small className="dim">{t(strings.guestUnrated)}</small>}
      <Row justify="center">
        {onInvite && seated && hasRoom(table) && (
          <Button size="large" onClick={onInvite}>
            {t(strings.invite)}
          </Button>
        )}
        {hosting && (
          <Button
            variant="primary"
            size="large"
            busy={starting}
            disabled={!open || playersMissing(table) > 0}
            onClick={() => start()}
          >
            {t(strings.start)}
          </Button>
        )}
        {!hosting && table.lastMatch && <RematchButton table={table} primary />}
        {!seated && isCrowd(table) && hasRoom(table) && (
          <Button variant="primary" size="large" onClick={() => sit()}>
            {t(strings.sit)}
          </Button>
        )}
      </Row>
      {bot && levels.length > 1 && (
        <Segmented
          className={styles.levels}
          label={t(strings.botLevel)}
          value={bot}
          options={levels.map((value) => ({ value, label: t(botLevels[value]) }))}
          onChange={botLevel.set}
        />
      )}
    </div>
  );
}

/** A table between games. */
export default function Room({ table, chat, leave }: { table: Table; chat: Chat; leave(): Promise<void> }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const [editing, setEditing] = useState(false);
  // On a narrow screen the invitation lies below the seats, out of sight.
  const stacked = useMediaQuery("(max-width: 860px)");
  const invitation = useRef<HTMLDivElement>(null);
  const showInvitation = (): void => invitation.current?.scrollIntoView({ block: "center" });
  const [goAway] = useAction(leave);
  const game = gameOf(table.game);
  const hosting = account !== null && account.id === table.host;

  const actions = (
    <>
      {table.lastMatch && (
        <LinkButton size="small" href={`/match/${table.lastMatch}`}>
          {t(strings.lastGame)}
        </LinkButton>
      )}
      {hosting && !table.options.setup && (
        <Button size="small" onClick={() => setEditing(true)}>
          <Glyph name="sliders" />
          {t(strings.options)}
        </Button>
      )}
      <Button size="small" onClick={() => goAway()}>
        {t(strings.leave)}
      </Button>
    </>
  );

  return (
    <Page title={t(matchStrings.table(table.number))} actions={actions}>
      <div className={styles.room}>
        <Felt table={table} hosting={hosting} onInvite={stacked ? showInvitation : undefined} />
        <div ref={invitation}>
          <Invitation table={table.id} />
        </div>
        <Panel title={t(strings.chat)} className={styles.chat}>
          <ChatPanel chat={chat} />
        </Panel>
      </div>
      {editing && hosting && game && <OptionsDialog table={table} game={game} onClose={() => setEditing(false)} />}
    </Page>
  );
}
