import {
  type Cell,
  describeLast,
  explainInRun,
  points,
  signed,
  type View,
  warningMs,
} from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useEffect, useState } from "react";
import { serverNow } from "../../session/index.ts";
import { Button, ClockBar, cx, Glyph, playSound, usePressGuard, useT } from "../../ui/index.ts";
import { SolutionList } from "../cards.tsx";
import { strings } from "../strings.ts";
import { Merger } from "./merger.tsx";
import { News } from "./news.tsx";
import type { Playing } from "./playing.ts";
import styles from "./run.module.css";
import layout from "./screen.module.css";
import { Typing } from "./typing.tsx";

/** Whether the time has come, rendering again when it does. */
function useIsPast(time: number | null): boolean {
  const [passed, setPassed] = useState<number | null>(null);
  useEffect(() => {
    if (time === null) return;
    const timer = setTimeout(() => setPassed(time), time - serverNow());
    return () => clearTimeout(timer);
  }, [time]);
  return time !== null && passed === time;
}

/** In two rows while they fit a phone, and then in four. */
function Board({ cells }: { cells: Cell[] }): ReactNode {
  const t = useT();
  const left = cells.filter((cell) => cell !== "done").length;
  const columns = cells.length / (cells.length <= 24 ? 2 : 4);
  return (
    <div
      role="img"
      aria-label={t(strings.play.board(left, cells.length))}
      className={cx(styles.board, cells.length > 24 && styles.large)}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1em))` }}
    >
      {cells.map((cell, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a cell turns over, with its animation, when its state changes
        <span key={`${place} ${cell}`} className={typeof cell === "number" ? styles.up : styles[cell]}>
          {cell === "done" && <Glyph name="check" size="0.5em" />}
          {typeof cell === "number" && <b>{cell}</b>}
        </span>
      ))}
    </div>
  );
}

/** Passes over a new board and fades. The news says the same in words. */
function Fanfare({ level }: { level: number }): ReactNode {
  const t = useT();
  return (
    <p className={styles.fanfare} aria-hidden="true">
      {t(strings.play.level(level))}
    </p>
  );
}

function RunNews({ view: { missed, options, run } }: { view: View }): ReactNode {
  const t = useT();
  if (missed) return <News tone="bad" headline={t(explainInRun(missed.miss, options.target))} />;
  if (!run.last) return <News headline={t(options.solvable ? strings.play.allSolvable : strings.play.maybeNot)} />;
  const [outcome, ...more] = describeLast(run.last);
  return (
    <News tone={run.last.points > 0 ? "good" : undefined} headline={t(outcome)}>
      <SolutionList solutions={run.last.solutions ?? []} />
      {more.map((line) => (
        <p key={line.en} className={styles.prize}>
          {t(line)}
        </p>
      ))}
    </News>
  );
}

function Commands({ position: { view, prompt }, send }: Omit<Playing, "enter">): ReactNode {
  const t = useT();
  const { run, options, missed } = view;
  const guard = usePressGuard(prompt?.id ?? null);
  const commands = [
    { type: "no", note: `${signed(points.no)} / ${signed(points.wrongNo)}`, open: missed?.miss.verdict !== "solvable" },
    {
      type: "pass",
      note: run.board.includes("unseen")
        ? `${signed(points.pass)} · ${t(strings.play.left(run.passes))}`
        : t(strings.play.lastFour),
      open: run.passes > 0 && run.board.includes("unseen"),
    },
    { type: "hint", note: `${signed(points.hint)} · ${t(strings.play.left(run.hints))}`, open: run.hints > 0 },
  ] as const;
  return (
    <div className={layout.commands} {...guard.props}>
      {commands.slice(options.solvable ? 1 : 0, view.day ? -1 : undefined).map(({ type, note, open }) => (
        <Button key={type} className={styles.command} disabled={!prompt || !open} onClick={() => send({ type })}>
          {t(strings.play[type])}
          <small>{note}</small>
        </Button>
      ))}
    </div>
  );
}

export function RunScreen({ position, send, enter }: Playing): ReactNode {
  const t = useT();
  const { view, clock, prompt, status } = position;
  const { run, options, day } = view;
  const deadline = run.hand?.deadline && !status.paused ? clock + run.hand.deadline : null;
  const hurry = useIsPast(deadline && deadline - warningMs(options.seconds));
  useEffect(() => {
    if (hurry) playSound("notify");
  }, [hurry]);
  if (!run.hand) return null;

  return (
    <div className={layout.play}>
      <section className={layout.overview}>
        <div className={styles.figures}>
          <h2 key={run.level}>{day ?? t(strings.play.level(run.level))}</h2>
          <p>
            {t(strings.target)} <b>{options.target}</b>
          </p>
          <p>
            {t(strings.score)} <b key={run.score}>{run.score}</b>
          </p>
        </div>
        <Board key={run.level} cells={run.board} />
        {deadline && <ClockBar deadline={deadline} now={serverNow} total={options.seconds * 1000} showSeconds />}
        {hurry && (
          <p role="alert" className={styles.hurry}>
            {t(strings.play.hurry)}
          </p>
        )}
        {run.last?.cleared && <Fanfare key={`fanfare ${run.level}`} level={run.level} />}
        <RunNews view={view} />
        <p role="status" className="visually-hidden">
          {t(strings.play.hand(run.hand.numbers.join(", "), options.target))}
        </p>
      </section>
      <section className={layout.bench}>
        <Merger
          key={run.dealt}
          numbers={run.hand.numbers}
          target={options.target}
          disabled={!prompt}
          onReach={(text) => send({ type: "answer", text })}
        />
        {position.seat !== null && <Typing about={String(run.dealt)} prompt={prompt?.id} onEnter={enter} />}
      </section>
      {position.seat !== null && <Commands position={position} send={send} />}
    </div>
  );
}
