import type { Text } from "@taoyuan/protocol";
import type { ReactNode } from "react";
import { serverNow } from "../../session/index.ts";
import { ClockBar, useT } from "../../ui/index.ts";
import styles from "./play.module.css";
import type { QuizPosition } from "./playing.ts";

export type Figure = [label: Text, value: ReactNode];

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const t = useT();
  return (
    <dl className={styles.figures}>
      {figures.map(([label, value]) => (
        <div key={label.en}>
          <dt>{t(label)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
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
