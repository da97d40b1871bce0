// Puzzles that count for nothing, and may be tried any number of times: the classics, and mined ones after their try.
import { isTurnSpent, PUZZLES, type Puzzle } from "@taoyuan/duel-lessons";
import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useEffect, useState } from "react";
import { useLocation, useParams } from "wouter";
import { Button, useT } from "../../ui/index.ts";
import { WithLore } from "../with-lore.tsx";
import { useWin, WayOn } from "./coach.tsx";
import { Explained } from "./explained.tsx";
import { abandon } from "./open-match.ts";
import { type Attempt, Practice } from "./practice.tsx";
import { noteSolved } from "./progress.ts";
import { LIST, NEXT, onTable, PuzzleScreen, Task } from "./puzzle-screen.tsx";
import { strings } from "./strings.ts";

interface PuzzleTableProps extends Attempt {
  title: Text;
  goal: Text | null | undefined;
  hint: Text;
  /** The path of the puzzle that follows. */
  next: string | undefined;
  onSolved?(): void;
}

function PuzzleTable({ title, goal, hint, next, onSolved, position, act, restart }: PuzzleTableProps): ReactNode {
  const t = useT();
  const [, navigate] = useLocation();
  const { events, info, result } = position;
  const [hinted, setHinted] = useState(false);
  const spent = isTurnSpent(events);
  const solved = useWin(position, () => spent || onSolved?.()) && !spent;
  const failed = !solved && (spent || result !== null);
  useEffect(() => {
    if (spent) void abandon(info.id);
  }, [spent, info.id]);

  const onward = (): void => navigate(next ?? LIST, { replace: true });
  let bar: ReactNode;
  if (solved) bar = <WayOn words={strings.solved} label={next ? strings.nextPuzzle : strings.allPuzzles} go={onward} />;
  else if (failed) bar = <WayOn words={spent ? strings.turnOver : strings.lost} label={strings.again} go={restart} />;

  const notice = !solved && (
    <Task words={hinted ? hint : (goal ?? strings.goal)}>
      <Button onClick={() => setHinted(!hinted)}>{t(hinted ? strings.hideHint : strings.hint)}</Button>
      {!failed && !hinted && <Button onClick={restart}>{t(strings.restart)}</Button>}
    </Task>
  );
  return <PuzzleScreen position={onTable(position, solved || failed)} {...{ title, act, notice, bar }} />;
}

function Classic({ puzzle }: { puzzle: Puzzle }): ReactNode {
  const { id, board, goal, hint } = puzzle;
  const place = PUZZLES.indexOf(puzzle) + 1;
  const title = strings.numbered(place, PUZZLES.length, puzzle.title);
  const next = PUZZLES[place] && `${LIST}/${PUZZLES[place].id}`;
  return (
    <WithLore>
      <Practice key={id} {...{ id, title, board }}>
        {(attempt) => <PuzzleTable {...attempt} {...{ title, goal, hint, next }} onSolved={() => noteSolved([id])} />}
      </Practice>
    </WithLore>
  );
}

export default function PuzzlePage(): ReactNode {
  const { id = "" } = useParams();
  const puzzle = PUZZLES.find((each) => each.id === id);
  if (puzzle) return <Classic puzzle={puzzle} />;
  const title = strings.practice;
  return (
    <Explained id={id} title={title}>
      {({ options, goal, hint }) => (
        <Practice key={id} id={id} title={title} board={options}>
          {(attempt) => <PuzzleTable {...attempt} {...{ title, goal, hint }} next={NEXT} />}
        </Practice>
      )}
    </Explained>
  );
}
