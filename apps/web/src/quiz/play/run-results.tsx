import type { ReactNode } from "react";
import { AfterMatch } from "../../hall/index.ts";
import { useApi } from "../../session/index.ts";
import { type Figure, formatDuration, Panel, useT } from "../../ui/index.ts";
import { dotted, formNames } from "../names.ts";
import { Board, raceTime } from "./board.tsx";
import { Figures } from "./figures.tsx";
import { Mistakes } from "./mistakes.tsx";
import styles from "./play.module.css";
import type { Playing } from "./playing.ts";
import { strings } from "./strings.ts";

export function RunResults({ position, setup: { mode, material, board } }: Omit<Playing, "act">): ReactNode {
  const t = useT();
  const { solved, ending, scores } = position.view;
  const book = useApi(mode === "review" ? "GET /quiz/book" : null, {});
  const right = solved.filter(({ mark }) => mark?.correct).length;
  const wrong = solved.length - right;
  const racing = mode === "race" && ending?.reason === "finished";
  const scored = mode === "timed" || mode === "flawless";
  const headline = racing ? raceTime(ending.ms) : scored ? scores[0] : `${right} / ${solved.length}`;
  const caption = racing
    ? strings.time
    : !scored
      ? strings.rightCount
      : mode === "timed"
        ? strings.score
        : strings.streak;
  const spent = solved.reduce((sum, { mark }) => sum + (mark?.ms ?? 0), 0);
  const figures: Figure[] = [
    racing || mode === "timed" ? [strings.rightCount, right] : [strings.time, formatDuration(spent)],
    [strings.wrongCount, wrong],
    [strings.accuracy, solved.length ? `${Math.round((100 * right) / solved.length)}%` : "–"],
  ];

  return (
    <div className={styles.results}>
      <Panel className={styles.summary}>
        <h2>
          <span role="status">{t(ending ? strings.endings[ending.reason] : strings.aborted)}</span>
        </h2>
        {material && <p className="dim">{t(dotted(material.name, formNames[material.form]))}</p>}
        <p className={styles.headline}>
          <strong>{headline}</strong>
          {t(racing && wrong ? dotted(caption, strings.penalty(wrong)) : caption)}
        </p>
        <Figures figures={figures} />
        {mode === "race" && board && ending && !ending.ranked && <p className="dim">{t(strings.tooFewRight)}</p>}
        <AfterMatch position={position} onAgain={mode === "review" && !book.data?.dueToday ? null : undefined} />
      </Panel>
      <Mistakes solved={solved} />
      {board && (
        <Panel title={t(strings.standings)}>
          <Board mode={mode} board={board} />
        </Panel>
      )}
    </div>
  );
}
