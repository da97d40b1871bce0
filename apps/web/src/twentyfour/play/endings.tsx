import type { Position } from "@taoyuan/client";
import type { Text } from "@taoyuan/protocol";
import { dailyBoard, describeSolutions, fameBoard, type PlayTypes } from "@taoyuan/protocol/twentyfour";
import type { ReactNode } from "react";
import { AfterMatch, Earnings, useRewards } from "../../hall/index.ts";
import { type Figure, FigureList, formatDuration, Panel, useT } from "../../ui/index.ts";
import { SolutionList } from "../cards.tsx";
import { Fame } from "../fame.tsx";
import { summary } from "../names.ts";
import { strings } from "../strings.ts";
import { Racers, racerName } from "./racers.tsx";
import { RoundOutcome } from "./round-outcome.tsx";
import styles from "./screen.module.css";

type Ended = { position: Position<PlayTypes> };

/** Without a title, the hall stopped the match. */
function Ending({ position, title, children }: Ended & { title: Text | null; children: ReactNode }): ReactNode {
  const t = useT();
  const rewards = useRewards(position);
  return (
    <div className={styles.ending}>
      <div role="alert">
        <h2>{t(title ?? strings.play.aborted)}</h2>
        {!title && <p className="dim">{t(strings.play.abortedNote)}</p>}
      </div>
      <Earnings rewards={rewards} />
      {children}
    </div>
  );
}

export function RunEnd({ position }: Ended): ReactNode {
  const t = useT();
  const { run, ended, options, day } = position.view;
  const figures: Figure[] = [
    [strings.score, run.score],
    day ? [strings.time, formatDuration(ended?.at ?? 0)] : [strings.level, run.level],
    [strings.solved, run.solved],
  ];
  // A hint may have been the last deed, with no screen left to show it on.
  const { numbers, solutions } = ended?.solutions ? { ...run.hand, ...ended } : { ...run.last };
  return (
    <Ending position={position} title={ended && strings.play.endings[ended.reason]}>
      <FigureList className={styles.totals} figures={figures} />
      {ended?.overdue && <p className="dim">{t(strings.play.overdue)}</p>}
      {numbers && solutions && (
        <div>
          <p className="dim">{t(describeSolutions(numbers, solutions.length))}</p>
          <SolutionList solutions={solutions} />
        </div>
      )}
      <AfterMatch position={position} onAgain={day ? null : undefined} />
      <Panel title={t(day ? strings.home.dailyFame : strings.fame)} className={styles.fame}>
        <p className="dim">{day ?? t(summary(options))}</p>
        <Fame board={day ? dailyBoard(day) : fameBoard(options)} daily={day !== null} />
      </Panel>
    </Ending>
  );
}

export function RaceEnd({ position }: Ended): ReactNode {
  const t = useT();
  const { result, seat, info, view } = position;
  const winners = result?.winners ?? [];
  const won = seat !== null && winners.includes(seat);
  const title = winners.length === 0 ? strings.race.drawn : won ? strings.race.won : strings.race.over;
  return (
    <Ending position={position} title={view.ended && title}>
      {!won && winners.length > 0 && <p>{t(strings.race.winners(winners.map((each) => racerName(info, each))))}</p>}
      <Racers position={position} />
      <AfterMatch position={position} />
      <RoundOutcome position={position} />
    </Ending>
  );
}
