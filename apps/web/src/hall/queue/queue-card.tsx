import type { Mode } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { connection, serverNow } from "../../session/index.ts";
import { Button, common, formatDuration, Spinner, useAction, useStore, useT, useTick } from "../../ui/index.ts";
import { playBot } from "../match/bot-game.ts";
import { useModes } from "../modes.ts";
import styles from "./queue.module.css";
import { leaveQueue, queue } from "./queue.ts";
import { strings } from "./strings.ts";

export function QueueCard(): ReactNode {
  const t = useT();
  const waiting = useStore(queue);
  useTick(waiting && 500);
  const [takeBot] = useAction(async (mode: Mode) => {
    await leaveQueue();
    await playBot(mode);
  });
  const [fill, asking] = useAction(() => connection.request("queue.fill", {}));
  const mode = useModes().find(({ id }) => id === waiting?.mode);
  const seats = mode?.seats.usual ?? 2;
  if (!waiting) return null;
  return (
    <section className={styles.card} aria-label={t(strings.queue)}>
      <div className={styles.status}>
        <Spinner />
        <p role="status">{t(mode && seats > 2 ? strings.gathering(mode.name, seats) : strings.searching)}</p>
        <span role="timer">{formatDuration(serverNow() - waiting.since)}</span>
        <Button size="small" onClick={leaveQueue}>
          {t(common.cancel)}
        </Button>
      </div>
      {waiting.alone && seats > 2 && (
        <div className={styles.offer}>
          <p role="status">{t(waiting.filling ? strings.filling : strings.tooFew)}</p>
          <Button variant="primary" size="small" busy={asking} disabled={waiting.filling} onClick={() => fill()}>
            {t(strings.fill)}
          </Button>
        </div>
      )}
      {waiting.alone && seats === 2 && (
        <div className={styles.offer}>
          <p role="status">{t(strings.alone)}</p>
          <Button variant="primary" size="small" onClick={() => takeBot(waiting.mode)}>
            {t(strings.playBot)}
          </Button>
        </div>
      )}
    </section>
  );
}
