import type { ReactNode } from "react";
import { serverNow } from "../../session/index.ts";
import { ClockBar, type Figure, FigureList } from "../../ui/index.ts";
import styles from "./play.module.css";
import type { QuizPosition } from "./playing.ts";

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return <FigureList className={styles.figures} figures={figures} />;
}

/** The clock of the phase, unless it stands still. `total` is the full bar, where that is not the phase's length. */
export function PhaseClock(props: { position: QuizPosition; total?: number; showSeconds?: boolean }): ReactNode {
  const { position, total, showSeconds } = props;
  const { view, clock, status } = position;
  const runs = view.pausedWith === null && !status.paused;
  return (
    <div className={styles.clock}>
      {view.clock && runs && (
        <ClockBar
          deadline={clock + view.clock.deadline}
          total={total ?? view.clock.length}
          now={serverNow}
          showSeconds={showSeconds}
        />
      )}
    </div>
  );
}
