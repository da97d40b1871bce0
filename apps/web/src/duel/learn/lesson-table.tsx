import { guide, type Lesson, stepNumber } from "@taoyuan/duel-lessons";
import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useMemo, useState } from "react";
import { MatchBar } from "../../hall/index.ts";
import { LinkButton, useAction, useT } from "../../ui/index.ts";
import { DuelTable } from "../table/duel-table.tsx";
import { DuelScreen } from "../table/screen.tsx";
import { useLore } from "../with-lore.tsx";
import { passLabel } from "../words/question.ts";
import { Coach, useWin, WayOn } from "./coach.tsx";
import type { Attempt } from "./practice.tsx";
import { strings } from "./strings.ts";

interface LessonTableProps extends Attempt {
  lesson: Lesson;
  title: Text;
  onWin(): void;
  onNext(): void;
}

export function LessonTable({ lesson, title, position, act, restart, onWin, onNext }: LessonTableProps): ReactNode {
  const t = useT();
  const { cards } = useLore().catalog;
  const { view, events, prompt, info, result, status } = position;
  const number = stepNumber(events);
  const step = lesson.steps[number];
  const [introRead, setIntroRead] = useState(false);
  const guidance = useMemo(() => (prompt && step ? guide(prompt, step.move, cards) : null), [prompt, step, cards]);
  const won = useWin(position, onWin);
  const [endTurn] = useAction(() => guidance && act(guidance.action));

  function coaching(): { words: Text; bar?: ReactNode } {
    if (won)
      return { words: lesson.moral, bar: <WayOn key="won" words={strings.passed} label={strings.next} go={onNext} /> };
    if (result || !step || (prompt && !guidance))
      return { words: strings.interrupted, bar: <WayOn key="over" label={strings.again} go={restart} /> };
    if (lesson.intro && number === 0 && !introRead)
      return {
        words: lesson.intro,
        bar: <WayOn key="intro" words={strings.whenReady} label={strings.next} go={() => setIntroRead(true)} />,
      };
    if (!prompt) return { words: step.meanwhile ?? strings.watch };
    // The table would end the turn by itself, given no other choice, before the words were read.
    if (step.move === "end_turn")
      return { words: step.say, bar: <WayOn words={strings.doneForNow} label={passLabel(prompt)} go={endTurn} /> };
    return { words: step.say };
  }

  const { words, bar } = coaching();
  const shown = {
    view,
    events,
    players: info.players,
    prompt: bar || status.paused ? null : (guidance?.prompt ?? null),
  };
  const leave = (
    <LinkButton variant="quiet" href="/">
      {t(strings.leave)}
    </LinkButton>
  );
  const header = (buttons: ReactNode): ReactNode => (
    <MatchBar position={null} title={t(title)} menu={leave}>
      {buttons}
    </MatchBar>
  );
  return (
    <DuelScreen position={shown} header={header}>
      <DuelTable position={shown} act={act} pointer={guidance?.action} notice={<Coach words={words} />} bar={bar} />
    </DuelScreen>
  );
}
