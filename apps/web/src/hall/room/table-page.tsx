import type { Table } from "@taoyuan/protocol";
import { lazy, type ReactNode, useEffect, useRef, useState } from "react";
import { useLocation, useParams } from "wouter";
import { connection, useSession } from "../../session/index.ts";
import { ErrorState, Loading, toast, useT } from "../../ui/index.ts";
import { ChatPanel } from "../chat/chat-panel.tsx";
import { useChat } from "../chat/use-chat.ts";
import { Frame } from "../frame/frame.tsx";
import { Notice } from "../frame/not-found.tsx";
import { AtTable } from "../match/context.ts";
import { gameOf } from "../plugins.ts";
import { strings } from "./strings.ts";
import { useTable } from "./use-table.ts";

const loadRoom = (): Promise<typeof import("./room.tsx")> => import("./room.tsx");
const Room = lazy(loadRoom);

function AtOneTable({ id }: { id: string }): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const { account, table: seatedAt } = useSession();
  const { table, chat: recent, error, reload } = useTable(id);
  const chat = useChat(`table:${id}`, recent);

  // While the socket connects, and not a round trip after it. A failure shows when the room does.
  useEffect(() => void loadRoom().catch(() => {}), []);

  // The end screen stays until the player dismisses it, even if the table closes behind it.
  const [shown, setShown] = useState<{ match: string; table: Table } | null>(null);
  if (table?.match && shown?.match !== table.match) setShown({ match: table.match, table });

  const leaving = useRef(false);
  const leave = async (): Promise<void> => {
    leaving.current = true;
    if (table) await connection.request("table.leave", { table: id });
    const group = (table ?? shown?.table)?.group;
    navigate(group ? `/groups/${group}` : "/");
  };

  const gone = error?.code === "not_found" || error?.code === "invalid_request";
  const wasSeated = useRef(false);
  useEffect(() => {
    if (wasSeated.current && seatedAt === null && account && !leaving.current && !gone) toast(strings.unseated);
    wasSeated.current = seatedAt === id;
  }, [seatedAt, account, id, gone]);

  const game = shown && gameOf(shown.table.game);
  if (shown && game) {
    const current = table ?? shown.table;
    const panel = (
      <ChatPanel
        chat={chat}
        closed={gone ? t(strings.goneTitle) : undefined}
        note={account && current.match && seatedAt !== id ? t(strings.watchersOnly) : undefined}
      />
    );
    return (
      <AtTable value={{ table: current, showRoom: () => setShown(null), leave }}>
        <game.Match key={shown.match} match={shown.match} table={current} chat={panel} messages={chat.messages ?? []} />
      </AtTable>
    );
  }

  return (
    <Frame>
      {table && <Room table={table} chat={chat} leave={leave} />}
      {!table && gone && (
        <Notice title={t(strings.goneTitle)} text={t(account ? strings.gone : strings.goneOrHidden)} />
      )}
      {!table && !gone && (error ? <ErrorState error={error} onRetry={reload} /> : <Loading />)}
    </Frame>
  );
}

/** A table: its room, or its match while one runs or has just ended. */
export function TablePage(): ReactNode {
  const { id = "" } = useParams();
  return <AtOneTable key={id} id={id} />;
}
