import stopwatch from "virtual:icon/stopwatch";
import bomb from "virtual:icon/unlit-bomb";
import { minesLeft, subjectOf } from "@taoyuan/protocol/minesweeper";
import { type ReactNode, useEffect } from "react";
import { serverNow } from "../session/index.ts";
import { common, formatDuration, Icon, IconButton, playSound, useT, useTick } from "../ui/index.ts";
import styles from "./match.module.css";
import { strings } from "./strings.ts";
import type { SweepPosition } from "./types.ts";
import type { Zoom } from "./use-zoom.ts";

const ZOOM_STEP = 1.25;
/** A race's clock turns to the time that is left for its last minute. */
const WARNING_MS = 60_000;

function Clock({ position: { view, clock, result, status } }: { position: SweepPosition }): ReactNode {
  const t = useT();
  const runs = view.beganAt !== null && !result;
  useTick(runs && !status.paused ? 250 : null);
  const now = view.endedAt ?? (runs ? serverNow() - clock : 0);
  const left = runs && view.deadline !== null ? view.deadline - now : Number.POSITIVE_INFINITY;
  const warns = left < WARNING_MS;
  return (
    <div
      role="timer"
      aria-label={t(warns ? common.timeLeft : strings.time)}
      className={styles.gauge}
      data-warns={warns}
    >
      <Icon icon={stopwatch} />
      {warns ? `−${formatDuration(left + 999)}` : formatDuration(now - (view.beganAt ?? now))}
    </div>
  );
}

type GaugesProps = { position: SweepPosition; cells: number[]; zoom: Zoom };

export function Gauges({ position, cells, zoom }: GaugesProps): ReactNode {
  const t = useT();
  const { view } = position;
  const cleared = view.seats[subjectOf(view) ?? -1]?.fate === "cleared";
  const { side, least, most, setSide } = zoom;
  return (
    <div className={styles.gauges}>
      <output aria-label={t(strings.minesLeft)} className={styles.gauge}>
        <Icon icon={bomb} />
        {cleared ? 0 : minesLeft({ mines: view.mines, cells })}
      </output>
      <Clock position={position} />
      {zoom.offered && (
        <div className={styles.zoom}>
          <IconButton label={t(strings.zoomOut)} disabled={side <= least} onClick={() => setSide(side / ZOOM_STEP)}>
            −
          </IconButton>
          <IconButton label={t(strings.zoomIn)} disabled={side >= most} onClick={() => setSide(side * ZOOM_STEP)}>
            +
          </IconButton>
        </div>
      )}
    </div>
  );
}

export function Countdown({ until }: { until: number }): ReactNode {
  useTick(100);
  const count = Math.min(3, Math.max(1, Math.ceil((until - serverNow()) / 1000)));
  useEffect(() => playSound([{ hz: 587 - 40 * count, length: 0.12 }]), [count]);
  return (
    <div className={styles.countdown} role="timer">
      <span key={count}>{count}</span>
    </div>
  );
}
