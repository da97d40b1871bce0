import { isTurnSpent, PUZZLES, type Puzzle } from "@taoyuan/duel-lessons";
import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { Redirect, useLocation, useParams } from "wouter";
import { MatchBar } from "../../hall/index.ts";
import { Button, LinkButton, useT } from "../../ui/index.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { WithLore } from "../with-lore.tsx";
import { Coach, useWin, WayOn } from "./coach.tsx";
import styles from "./learn.module.css";
import { abandon } from "./open-match.ts";
import { type Attempt, Practice } from "./practice.tsx";
import { noteSolved } from "./progress.ts";
import { strings } from "./strings.ts";

const LIST = "/duel/puzzles";

function PuzzleTable({ puzzle, title, position, act, restart }: Attempt & { puzzle: Puzzle; title: Text }): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const { view, events, info, result, status } = position;
  const [hinted, setHinted] = useState(false);
  const spent = isTurnSpent(events);
  const solved = useWin(position, () => spent || noteSolved([puzzle.id])) && !spent;
  const failed = !solved && (spent || result !== null);
  useEffect(() => {
    if (spent) void abandon(info.id);
  }, [spent, info.id]);

  const next = PUZZLES[PUZZLES.indexOf(puzzle) + 1];
  const onward = (): void => navigate(next ? `${LIST}/${next.id}` : LIST, { replace: true });
  let bar: ReactNode;
  if (solved) bar = <WayOn words={strings.solved} label={next ? strings.nextPuzzle : strings.allPuzzles} go={onward} />;
  else if (failed) bar = <WayOn words={spent ? strings.turnOver : strings.lost} label={strings.again} go={restart} />;

  const notice = !solved && (
    <div className={styles.task}>
      <Coach words={hinted ? puzzle.hint : (puzzle.goal ?? strings.goal)} />
      <Button onClick={() => setHinted(!hinted)}>{t(hinted ? strings.hideHint : strings.hint)}</Button>
      {!failed && !hinted && <Button onClick={restart}>{t(strings.restart)}</Button>}
    </div>
  );
  const list = (
    <LinkButton variant="quiet" href={LIST}>
      {t(strings.allPuzzles)}
    </LinkButton>
  );
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={null} title={t(title)} menu={list}>
      {buttons}
    </MatchBar>
  );
  const shown = { view, events, players: info.players, prompt: bar || status.paused ? null : position.prompt };
  return (
    <DuelScreen position={shown} header={header}>
      <DuelTable position={shown} {...{ act, notice, bar }} />
    </DuelScreen>
  );
}

export default function PuzzlePage(): ReactNode {
  const { id } = useParams();
  const puzzle = PUZZLES.find((each) => each.id === id);
  if (!puzzle) return <Redirect href={LIST} replace />;
  const title = strings.numbered(PUZZLES.indexOf(puzzle) + 1, PUZZLES.length, puzzle.title);
  return (
    <WithLore>
      <Practice key={puzzle.id} id={puzzle.id} title={title} board={puzzle.board}>
        {(attempt) => <PuzzleTable {...attempt} puzzle={puzzle} title={title} />}
      </Practice>
    </WithLore>
  );
}
