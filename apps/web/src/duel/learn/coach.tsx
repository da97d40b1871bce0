import { LEARNER } from "@taoyuan/duel-lessons";
import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useRef } from "react";
import { Button, playSound, useLatest, usePressGuard, useT } from "../../ui/index.ts";
import type { DuelPosition } from "../live/duel-types.ts";
import styles from "./learn.module.css";

/** Words above the prompt bar. They take up room of their own, and so cover nothing. */
export function Coach({ words }: { words: Text }): ReactNode {
  const t = useT();
  return (
    <p className={styles.coach} role="status" data-coach data-box>
      {t(words)}
    </p>
  );
}

interface WayOnProps {
  words?: Text;
  label: Text;
  go(): void;
}

/** Takes the prompt bar's place when there is one thing to do. Its button has the focus, so Enter goes on. */
export function WayOn({ words, label, go }: WayOnProps): ReactNode {
  const t = useT();
  const button = useRef<HTMLButtonElement>(null);
  const guard = usePressGuard(`${words?.en} ${label.en}`);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <div className={styles.bar} data-box {...guard.props}>
      <p>{words && t(words)}</p>
      <Button ref={button} variant="primary" onClick={() => go()}>
        {t(label)}
      </Button>
    </div>
  );
}

/** Whether the learner has won. `onWin` hears it once. */
export function useWin({ result }: DuelPosition, onWin: () => void): boolean {
  const won = result?.winners.includes(LEARNER) ?? false;
  const latest = useLatest(onWin);
  useEffect(() => {
    if (!won) return;
    playSound("win");
    latest.current();
  }, [won, latest]);
  return won;
}
