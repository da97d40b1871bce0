import type { ReactNode } from "react";
import { Button, useStore, useT, useTick } from "../../ui/index.ts";
import styles from "./chat.module.css";
import { discard, outbox, sendAgain } from "./outbox.ts";
import { strings } from "./strings.ts";

/** A message that goes through within this time never shows as waiting. */
const PATIENCE_MS = 500;

/** The player's messages in this channel that the hall doesn't have yet. */
export function UnsentLines({ channel }: { channel: string }): ReactNode {
  const t = useT();
  const unsent = useStore(outbox).filter((each) => each.channel === channel);
  const shown = unsent.filter(({ problem, at }) => problem || Math.abs(Date.now() - at) > PATIENCE_MS);
  useTick(shown.length < unsent.length ? PATIENCE_MS / 2 : null);
  if (shown.length === 0) return null;
  return (
    <ul className={styles.unsent} aria-label={t(strings.unsent)}>
      {shown.map(({ key, text, problem }) => (
        <li key={key}>
          <p>
            <bdi>{text}</bdi>
            <small role={problem ? "alert" : undefined}>{t(problem ?? strings.waiting)}</small>
          </p>
          {problem && (
            <Button size="small" onClick={() => sendAgain(key)}>
              {t(strings.sendAgain)}
            </Button>
          )}
          <Button size="small" variant="quiet" onClick={() => discard(key)}>
            {t(strings.discard)}
          </Button>
        </li>
      ))}
    </ul>
  );
}
