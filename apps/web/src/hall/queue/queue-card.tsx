import type { ReactNode } from "react";
import { serverNow } from "../../session/index.ts";
import { Button, common, formatDuration, Spinner, useAction, useStore, useT, useTick } from "../../ui/index.ts";
import { playBot } from "../match/bot-game.ts";
import styles from "./queue.module.css";
import { leaveQueue, queue, type RankedMode } from "./queue.ts";
import { strings } from "./strings.ts";

export function QueueCard(): ReactNode {
  const t = useT();
  const waiting = useStore(queue);
  useTick(waiting && 500);
  const [takeBot] = useAction(async (mode: RankedMode) => {
    await leaveQueue();
    await playBot(mode);
  });
  if (!waiting) return null;
  return (
    <section className={styles.card} aria-label={t(strings.queue)}>
      <div className={styles.status}>
        <Spinner />
        <p role="status">{t(strings.searching)}</p>
        <span role="timer">{formatDuration(serverNow() - waiting.since)}</span>
        <Button size="small" onClick={leaveQueue}>
          {t(common.cancel)}
        </Button>
      </div>
      {waiting.alone && (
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
