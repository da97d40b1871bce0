import type { ChatMessage } from "@taoyuan/protocol";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { useSession } from "../../session/index.ts";
import { Button, cx, formatTime, Glyph, Loaded, useAction, useT } from "../../ui/index.ts";
import { UserName } from "../people/user-name.tsx";
import styles from "./chat.module.css";
import { Composer } from "./composer.tsx";
import { MessageMenu } from "./message-menu.tsx";
import { post } from "./outbox.ts";
import { phrases, strings } from "./strings.ts";
import { UnsentLines } from "./unsent-lines.tsx";
import type { Chat } from "./use-chat.ts";

const NEAR_END_PX = 40;

function Line({ message, onMenu }: { message: ChatMessage; onMenu(): void }): ReactNode {
  const t = useT();
  const { account } = useSession();
  const { from, text, at, channel } = message;
  const own = from.id === account?.id;
  const phrase = channel.startsWith("table:") && phrases.find(({ zh, en }) => text === zh || text === en);
  return (
    <div className={styles.line} title={t(formatTime(at))}>
      <p>
        <UserName user={from} className={own ? styles.own : undefined} /> <bdi>{phrase ? t(phrase) : text}</bdi>
      </p>
      {account && (!own || account.admin) && (
        <button type="button" className={styles.more} aria-label={t(strings.actionsOn(from.name))} onClick={onMenu}>
          <Glyph name="more" />
        </button>
      )}
    </div>
  );
}

type ChatPanelProps = {
  chat: Chat;
  note?: string;
  /** Why one can't write here. */
  closed?: string;
  className?: string;
};

/** Messages and a line to type in. It fills the box that it is put in, which must have a height. */
export function ChatPanel({ chat, note, closed, className }: ChatPanelProps): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState<ChatMessage | null>(null);
  const [loadOlder, loadingOlder] = useAction(chat.loadOlder);
  const list = useRef<HTMLDivElement>(null);
  const scroll = useRef({ fromEnd: 0, firstId: 0 });

  // Follows new messages unless the reader has scrolled up, and keeps their place when older ones arrive.
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const firstId = chat.messages?.[0]?.id ?? 0;
    const { fromEnd } = scroll.current;
    if (fromEnd < NEAR_END_PX) element.scrollTop = element.scrollHeight;
    else if (firstId < scroll.current.firstId)
      element.scrollTop = element.scrollHeight - element.clientHeight - fromEnd;
    scroll.current.firstId = firstId;
  }, [chat.messages]);

  const send = (text: string): void => {
    scroll.current.fromEnd = 0;
    post(chat.channel, text);
  };

  return (
    <div className={cx(styles.chat, className)}>
      <div
        ref={list}
        role="log"
        aria-label={t(strings.messages)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
        className={styles.lines}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          scroll.current.fromEnd = scrollHeight - scrollTop - clientHeight;
        }}
      >
        {chat.hasOlder && (
          <Button variant="quiet" size="small" wide busy={loadingOlder} onClick={() => loadOlder()}>
            {t(strings.older)}
          </Button>
        )}
        <Loaded from={{ data: chat.messages, error: chat.error, reload: chat.reload }}>
          {(messages) => messages.map((each) => <Line key={each.id} message={each} onMenu={() => setChosen(each)} />)}
        </Loaded>
        {chat.messages?.length === 0 && <p className={styles.quiet}>{t(strings.empty)}</p>}
      </div>
      {note && <small className="dim">{note}</small>}
      <UnsentLines channel={chat.channel} />
      <Composer key={chat.channel} channel={chat.channel} {...{ send, closed }} />
      {chosen && <MessageMenu message={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
