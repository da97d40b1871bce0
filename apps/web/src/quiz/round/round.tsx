import type { Solved } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { connection, noteTable, serverNow } from "../../session/index.ts";
import { Button, cx, type Figure, Panel, useAction, useT, useTick } from "../../ui/index.ts";
import { dotted } from "../names.ts";
import { Figures, PhaseClock } from "../play/figures.tsx";
import { materialName } from "../play/material-name.ts";
import { type Playing, type QuizPosition, useAnswer } from "../play/playing.ts";
import { Question } from "../play/question.tsx";
import { Revealed, Verdict } from "../play/reveal.tsx";
import { strings as play } from "../play/strings.ts";
import { HostControls } from "./host-controls.tsx";
import { ranksOf } from "./ranks.ts";
import styles from "./round.module.css";
import { RoundResults } from "./round-results.tsx";
import { Scoreboard } from "./scoreboard.tsx";
import { strings } from "./strings.ts";

const TOP = 5;
const TICK_MS = 200;

function secondsLeft({ view, clock }: QuizPosition): number {
  return Math.max(0, Math.ceil((view.pausedWith ?? clock + (view.clock?.deadline ?? 0) - serverNow()) / 1000));
}

function CountIn({ position, setup: { material, questions } }: Playing): ReactNode {
  const t = useT();
  useTick(TICK_MS);
  return (
    <div className={styles.countIn}>
      <h2>{t(strings.getReady)}</h2>
      <strong>{Math.max(1, secondsLeft(position))}</strong>
      {material && <p>{t(dotted(materialName(material), strings.questions(questions ?? 0)))}</p>}
      <p className="dim">{t(strings.scoring)}</p>
    </div>
  );
}

function Progress({ position, setup }: Playing): ReactNode {
  const { view, seat } = position;
  const ranks = ranksOf(view);
  const own = ranks.find((each) => each.seat === seat);
  useTick(own ? null : TICK_MS);
  const figures: Figure[] = [[play.question, `${view.question?.id ?? view.solved.length} / ${setup.questions}`]];
  if (own) figures.push([play.score, own.score], [strings.rank, `${own.rank} / ${ranks.length}`]);
  if (seat === setup.host?.seat) {
    const marks = view.solved[view.solved.length - 1]?.marks ?? [];
    const players = ranks.length - view.left.length;
    if (view.phase === "question") figures.push([strings.answers, `${view.answers} / ${players}`]);
    else
      figures.push([
        play.rightCount,
        `${marks.filter((mark) => mark?.correct).length} / ${marks.filter(Boolean).length}`,
      ]);
  }
  if (!own) figures.push([play.timeLeft, secondsLeft(position)]);
  return (
    <div>
      <Figures figures={figures} />
      <PhaseClock position={position} showSeconds={own !== undefined} />
    </div>
  );
}

function Between({
  position,
  solved,
  watches,
}: Pick<Playing, "position"> & { solved: Solved; watches: boolean }): ReactNode {
  const { question, mark, reveal } = solved;
  return (
    <div className={styles.between}>
      <Question question={question} given={mark?.given ?? null} solved={solved} watches={watches} brief />
      <Panel className={styles.leaders}>
        <Scoreboard position={position} top={TOP} />
      </Panel>
      <Panel className={styles.reveal}>
        <Revealed reveal={reveal} />
      </Panel>
    </div>
  );
}

function Status({
  position: { view, seat },
  solved,
  given,
}: Pick<Playing, "position"> & { solved?: Solved; given: string | null }): ReactNode {
  const t = useT();
  if (view.pausedWith !== null) return <strong className={styles.paused}>{t(strings.paused)}</strong>;
  if (seat !== null && view.left.includes(seat)) return t(strings.droppedOut);
  if (solved?.mark) return <Verdict mark={solved.mark}>{solved.mark.points > 0 && `+${solved.mark.points}`}</Verdict>;
  return given !== null && t(strings.waiting);
}

/** Sitting down again is the way back into a round. */
function ComeBack({ table }: { table: string | null }): ReactNode {
  const t = useT();
  const [comeBack, busy] = useAction(async () => {
    if (table) noteTable((await connection.request("table.sit", { table })).table);
  });
  return (
    <Button variant="primary" busy={busy} onClick={() => comeBack()}>
      {t(strings.comeBack)}
    </Button>
  );
}

/** A live round. Whoever doesn't play sees it in large type, for a projector. */
export function Round(playing: Playing): ReactNode {
  const { position, setup, act } = playing;
  const { view, seat, prompt, result } = position;
  const [pending, answer] = useAnswer(view.question, act);
  if (result) return <RoundResults position={position} setup={setup} />;

  const hosting = seat === setup.host?.seat;
  const watches = seat === null || (hosting && !setup.host?.plays);
  const solved = view.phase === "standings" ? view.solved[view.solved.length - 1] : undefined;
  const given = view.given ?? pending;
  return (
    <div className={cx(styles.round, watches && styles.projector, solved && styles.wide)}>
      {view.phase === "counting_in" ? <CountIn {...playing} /> : <Progress {...playing} />}
      <p role="status" className={styles.status}>
        <Status position={position} solved={solved} given={given} />
      </p>
      {seat !== null && view.left.includes(seat) && <ComeBack table={position.info.table} />}
      {view.question && (
        <Question
          question={view.question}
          given={given}
          solved={null}
          watches={watches}
          dimmed={view.pausedWith !== null}
          onAnswer={prompt && given === null ? answer : undefined}
        />
      )}
      {solved && <Between position={position} solved={solved} watches={watches} />}
      {hosting && <HostControls {...playing} />}
    </div>
  );
}
