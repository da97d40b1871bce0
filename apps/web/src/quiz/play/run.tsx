import { type Asked, type Mark, type Mode, RULES, type Solved } from "@taoyuan/protocol/quiz";
import { type ReactNode, useEffect, useState } from "react";
import { serverNow } from "../../session/index.ts";
import { Button, type Figure, formatDuration, Panel, usePressGuard, useT, useTick } from "../../ui/index.ts";
import { Figures, PhaseClock } from "./figures.tsx";
import styles from "./play.module.css";
import { type Playing, useAnswer } from "./playing.ts";
import { Question } from "./question.tsx";
import { Revealed, Verdict } from "./reveal.tsx";
import { RunResults } from "./run-results.tsx";
import { strings } from "./strings.ts";
import { useKeys } from "./use-keys.ts";

/** How long an answered question stays while a clock runs. A tap or Enter cuts it short. */
const GLANCE_MS = { right: 200, wrong: 1100 };
const TICK_MS = 250;

function Progress({ position, setup, number }: Omit<Playing, "act"> & { number: number }): ReactNode {
  const { mode, questions } = setup;
  const { view, clock, status } = position;
  useTick((mode === "timed" || mode === "race") && !status.paused ? TICK_MS : null);
  const elapsed = view.ending ? view.ending.ms : serverNow() - clock;
  const right = view.solved.filter(({ mark }) => mark?.correct).length;
  const wrong = view.solved.length - right;
  const penalty = view.ending ? 0 : wrong * RULES.race.penaltySeconds * 1000;
  const total = RULES.timed.seconds * 1000;

  const figures: Figure[] = [[strings.question, questions ? `${number} / ${questions}` : number]];
  if (mode === "timed") figures.push([strings.score, view.scores[0]]);
  else figures.push([mode === "flawless" ? strings.streak : strings.rightCount, right]);
  if (mode === "timed") figures.push([strings.timeLeft, formatDuration(total - elapsed + 999)]);
  else if (mode === "race") figures.push([strings.time, formatDuration(elapsed + penalty)]);
  else if (mode !== "flawless") figures.push([strings.wrongCount, wrong]);
  return (
    <div>
      <Figures figures={figures} />
      <PhaseClock position={position} total={mode === "timed" ? total : undefined} showSeconds={mode === "flawless"} />
    </div>
  );
}

function Cost({ mode, mark }: { mode: Mode; mark: Mark }): ReactNode {
  const t = useT();
  if (mark.points < 0) return t(strings.lostPoint);
  return mode === "race" && !mark.correct && t(strings.penalty(1));
}

/** Whether the poem that was just shown is the one being asked, whose answer it would give away. */
function tells({ reveal }: Solved, { text }: Asked): boolean {
  return (
    reveal.kind === "poem" && text.split(/[，。？！；：]/).some((line) => reveal.sentences.join("").includes(line))
  );
}

/** `open` is the question that stands above it, once the player has gone on. */
function Answered({ solved, mode, open }: { solved: Solved; mode: Mode; open: Asked | null }): ReactNode {
  const t = useT();
  const { mark, reveal } = solved;
  return (
    <Panel className={styles.answered}>
      <p role="status">
        {mark && (
          <Verdict mark={mark}>
            <Cost mode={mode} mark={mark} />
          </Verdict>
        )}
        <span className="dim">{open && t(strings.lastQuestion)}</span>
      </p>
      {!(open && tells(solved, open)) && <Revealed reveal={reveal} />}
    </Panel>
  );
}

/** A challenge, practice or a review. */
export function Run({ position, setup, act }: Playing): ReactNode {
  const t = useT();
  const { view, result } = position;
  const { mode } = setup;
  const unhurried = mode === "practice" || mode === "review";
  const [pending, answer] = useAnswer(view.question, act);

  // The next question comes with the answer. The answered one stays until the player has seen how it went.
  const [seen, setSeen] = useState(view.solved.length);
  const answered = view.solved.length;
  const latest = view.solved[answered - 1];
  const held = latest && answered > seen && result?.reason !== "stopped" ? latest : null;
  const goOn = (): void => setSeen(answered);
  const glance = held && !unhurried ? GLANCE_MS[held.mark?.correct ? "right" : "wrong"] : null;
  useEffect(() => {
    if (glance === null) return;
    const timer = setTimeout(() => setSeen(answered), glance);
    return () => clearTimeout(timer);
  }, [glance, answered]);
  const guard = usePressGuard(held?.question.id ?? null);
  useKeys((key) => {
    const goesOn = held !== null && (key === "enter" || key === " ");
    if (goesOn && guard.allows()) goOn();
    return goesOn;
  });

  const question = held?.question ?? (result ? null : view.question);
  if (!question) return <RunResults position={position} setup={setup} />;
  const shown = unhurried ? held : latest;
  return (
    <div className={styles.stage}>
      <Progress position={position} setup={setup} number={question.id} />
      <Question
        question={question}
        given={held ? (held.mark?.given ?? null) : pending}
        solved={held}
        onAnswer={held || pending !== null ? undefined : answer}
        onContinue={held ? goOn : undefined}
      />
      {shown && <Answered solved={shown} mode={mode} open={held ? null : question} />}
      {!shown && question.hint === null && <p className={styles.keys}>{t(strings.keys)}</p>}
      {held && unhurried && (
        <Button variant="primary" size="large" className={styles.next} {...guard.props} onClick={goOn}>
          {t(result ? strings.seeResults : strings.next)}
        </Button>
      )}
    </div>
  );
}
