import { type ReactNode, useMemo } from "react";
import { cx } from "./format.ts";
import { useTick } from "./hooks.ts";
import { useT } from "./i18n.ts";
import styles from "./layout.module.css";
import { strings } from "./strings.ts";

const TICK_MS = 250;
const URGENT_MS = 5000;

type ClockBarProps = {
  deadline: number;
  /** The clock that the deadline is set against: pass `serverNow`. */
  now(): number;
  /** The full bar, in milliseconds. By default, what was left when this deadline first showed. */
  total?: number;
  showSeconds?: boolean;
  className?: string;
};

/** A gold bar that runs down to a deadline, and turns red near the end. */
export function ClockBar({ deadline, now, total, showSeconds, className }: ClockBarProps): ReactNode {
  const t = useT();
  const atFirst = useMemo(() => deadline - now(), [deadline, now]);
  const left = Math.max(0, deadline - now());
  useTick(left > 0 ? TICK_MS : null);
  const share = Math.min(1, left / Math.max(1, total ?? atFirst));
  return (
    <div
      role="timer"
      aria-label={t(strings.timeLeft)}
      className={cx(styles.clock, left < URGENT_MS && styles.urgent, className)}
    >
      <span className={styles.clockTrack}>
        <span key={deadline} style={{ transform: `scaleX(${share})` }} />
      </span>
      <span className={showSeconds ? styles.seconds : "visually-hidden"}>
        {t(strings.seconds(Math.ceil(left / 1000)))}
      </span>
    </div>
  );
}
