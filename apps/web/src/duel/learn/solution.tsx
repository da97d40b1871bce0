import { LEARNER, RIVAL_LEVEL } from "@taoyuan/duel-lessons";
import type { Player } from "@taoyuan/protocol";
import { type ReactNode, useMemo } from "react";
import { useParams } from "wouter";
import { useSession } from "../../session/index.ts";
import { LinkButton, useT } from "../../ui/index.ts";
import { Controls } from "../replay/controls.tsx";
import { framesOf } from "../replay/reel.ts";
import { usePlayback } from "../replay/use-playback.ts";
import { Explained, type Explanation } from "./explained.tsx";
import { NEXT, PuzzleScreen, Task } from "./puzzle-screen.tsx";
import { strings } from "./strings.ts";

const NOBODY: Player = { id: null, name: null, bot: null, rating: null, cardBack: null };

/** The shortest win against the longest defence, as a replay. */
function Solution({ outline, events: all }: Explanation): ReactNode {
  const t = useT();
  const { id = null, name = null } = useSession().account ?? {};
  const players = useMemo(() => [{ ...NOBODY, id, name }, { ...NOBODY, bot: RIVAL_LEVEL } as const], [id, name]);
  const frames = useMemo(() => framesOf(all, LEARNER), [all]);
  const playback = usePlayback(frames.length - 1);
  const frame = frames[playback.step];
  const events = useMemo(() => all.slice(0, frame?.count), [all, frame]);
  if (!frame) return null;
  const notice = (
    <Task words={outline}>
      <LinkButton href={NEXT}>{t(strings.nextPuzzle)}</LinkButton>
    </Task>
  );
  return (
    <PuzzleScreen
      title={strings.solution}
      position={{ view: frame.view, events, prompt: null, players }}
      notice={notice}
      bar={<Controls playback={playback} />}
    />
  );
}

export default function SolutionPage(): ReactNode {
  const { id = "" } = useParams();
  return (
    <Explained id={id} title={strings.solution}>
      {(explanation) => <Solution key={id} {...explanation} />}
    </Explained>
  );
}
