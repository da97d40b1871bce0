import type { BotLevel, Table, Text, UserRef } from "@taoyuan/protocol";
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
  usePressGuard,
  useStore,
  useT,
} from "../../ui/index.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import type { Chat } from "../chat/use-chat.ts";
import { RematchButton } from "../match/after-match.tsx";
import { botLevel } from "../match/bot-game.ts";
import { RatedTag } from "../match/rated-tag.tsx";
import { sitDown } from "../match/start.ts";
import { strings as matchStrings } from "../match/strings.ts";
import { useSummary } from "../modes.ts";
import { botLevels } from "../people/names.ts";
import { hasRoom, isCrowd, isHostAway, playersMissing } from "../people/seating.ts";
import { gameOf } from "../plugins.ts";
import { Invitation } from "./invitation.tsx";
import styles from "./room.module.css";
import { Seats } from "./seats.tsx";
import { strings } from "./strings.ts";
import { OptionsDialog } from "./terms-dialog.tsx";

/** Whose consent the host needs before starting. */
function undecided({ rated, seats, host }: Table): UserRef | undefined {
  return seats.flatMap((sitter) =>
    rated && sitter?.user && sitter.user.id !== host && !sitter.agreed ? sitter.user : [],
  )[0];
}

function waitingFor(table: Table, viewer: string | undefined): Text {
  const [missing, other, hosting] = [playersMissing(table), undecided(table), viewer === table.host];
  if (isHostAway(table)) return hosting ? strings.sitToStart : strings.hostAway;
  if (table.challenged) return strings.awaitsAnswer(table.challenged.name);
  if (missing > 0) return strings.needMore(missing);
  if (other) return other.id === viewer ? strings.awaitsYou : strings.awaitsReady(other.name);
  return hosting ? strings.canStart : strings.hostStarts;
}

function Terms({ table }: { table: Table }): ReactNode {
  const t = useT();
  const game = gameOf(table.game);
  const summary = useSummary(table);
  return (
    <Row justify="center">
      {game && summary && <span>{`${t(game.name)} · ${t(summary)}`}</span>}
      <RatedTag table={table} />
      {table.group && <Tag tone="jade">{t(strings.membersOnly)}</Tag>}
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
  const [sit] = useAction(() => sitDown(table));
  const preferred = useStore(botLevel);
  const levels = (hosting && hasRoom(table) && gameOf(table.game)?.bots) || [];
  const bot = levels.includes(preferred) ? preferred : levels[0];
  const seated = seatedAt === table.id;
  const needsConsent = undecided(table) !== undefined;
  const isReady = table.seats.some((sitter) => sitter?.ready && sitter.user?.id === account?.id);
  const [readmit] = useAction(() => connection.request("table.readmit", { table: table.id }));
  const startButton = useRef<HTMLButtonElement>(null);
  const [fill, filling] = useAction(async (level: BotLevel) => {
    await connection.request("table.fill", { table: table.id, level });
    requestAnimationFrame(() => startButton.current?.scrollIntoView({ block: "nearest" }));
  });
  const many = table.seats.length > 2;
  const free = table.seats.filter((sitter) => !sitter).length;
  // Once the table is full, other buttons move to where "Fill with bots" was pressed.
  const guard = usePressGuard(free === 0 && many ? table.id : null);

  // Someone who waits for a friend is often looking at another app.
  const people = table.seats.filter((sitter) => sitter?.user).length;
  const peopleBefore = useRef(people);
  useEffect(() => {
    if (people > peopleBefore.current) playSound("notify");
    peopleBefore.current = people;
  }, [people]);

  const bots = bot && (
    <div className={styles.bots}>
      {levels.length > 1 && (
        <Segmented
          className={styles.levels}
          label={t(strings.botLevel)}
          value={bot}
          options={levels.map((value) => ({ value, label: t(botLevels[value]) }))}
          onChange={botLevel.set}
        />
      )}
      {free > 1 && (
        <Button busy={filling} onClick={() => fill(bot)}>
          {t(strings.fill)}
        </Button>
      )}
    </div>
  );

  return (
    <div className={styles.felt} {...guard.props}>
      <Terms table={table} />
      {/* Many seats run off a phone's screen. */}
      {many && bots}
      <Seats table={table} bot={bot} />
      <p role="status" className={styles.status}>
        {isCrowd(table) && `${t(strings.seated(people, table.seats.length))} · `}
        {t(waitingFor(table, account?.id))}
      </p>
      {seated && table.unrated === "guest" && account?.guest && (
        <small className="dim">{t(strings.guestUnrated)}</small>
      )}
      <Row justify="center">
        {onInvite && seated && hasRoom(table) && (
          <Button size="large" onClick={onInvite}>
            {t(strings.invite)}
          </Button>
        )}
        {hosting && !needsConsent && (
          <Button
            variant="primary"
            size="large"
            ref={startButton}
            busy={starting}
            disabled={!open || playersMissing(table) > 0 || !seated}
            onClick={() => start()}
          >
            {t(strings.start)}
          </Button>
        )}
        {(needsConsent || (!hosting && (table.lastMatch || isReady))) && <RematchButton table={table} primary />}
        {!seated && isCrowd(table) && hasRoom(table) && (
          <Button variant="primary" size="large" onClick={() => sit()}>
            {t(strings.sit)}
          </Button>
        )}
      </Row>
      {hosting && table.removed > 0 && (
        <Button variant="quiet" size="small" onClick={() => readmit()}>
          {t(strings.readmit(table.removed))}
        </Button>
      )}
      {!many && bots}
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
      {table.group && (
        <LinkButton size="small" href={`/groups/${table.group}`}>
          {t(strings.toGroup)}
        </LinkButton>
      )}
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
    <Page
      title={t(matchStrings.table(table.number))}
      subtitle={table.name && <bdi className={styles.name}>{table.name}</bdi>}
      actions={actions}
    >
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
