import { ASSIGNMENT_ORIGIN } from "@taoyuan/protocol";
import { reduce } from "@taoyuan/protocol/quiz";
import type { ReactNode } from "react";
import { ChatButton, MatchBar, type MatchScreenProps } from "../hall/index.ts";
import { useMatch } from "../session/index.ts";
import { ErrorState, Loading, playSound, useT, useTitle } from "../ui/index.ts";
import { dotted, modeNames, quizName } from "./names.ts";
import styles from "./play/play.module.css";
import type { QuizPosition, QuizTypes } from "./play/playing.ts";
import { Run } from "./play/run.tsx";
import { strings } from "./play/strings.ts";
import { Round } from "./round/round.tsx";

function sound({ view, seat }: QuizPosition, live: QuizTypes["event"][]): void {
  for (const event of live) {
    if (event.type === "answered") playSound(event.correct ? "good" : "bad");
    if (!view.setup?.host) continue;
    if (event.type === "asked") playSound("turn");
    if (event.type === "ended")
      playSound(seat !== null && view.scores[seat] === Math.max(...view.scores) ? "win" : "notify");
  }
}

export default function QuizMatch({ match, chat, messages }: MatchScreenProps): ReactNode {
  const t = useT();
  const { position, error, act } = useMatch<QuizTypes>(match, reduce, sound);
  const setup = position?.view.setup;
  const mode = setup ? modeNames[setup.mode] : quizName;
  useTitle(setup?.host && position?.prompt ? strings.yourTurn : mode);
  const canCarryOn = position?.info.origin?.kind === ASSIGNMENT_ORIGIN && setup?.questions;
  const quit = !setup?.host
    ? strings[canCarryOn ? "pauseHomework" : "quitRun"]
    : setup.host.seat === position?.seat
      ? strings.endRound
      : strings.quitRound;
  // In a class, some phone is always asleep.
  const facts = position && { ...position, status: { ...position.status, away: [] } };

  return (
    <div className={styles.screen}>
      <MatchBar position={facts} quit={quit} title={t(setup?.material ? dotted(mode, setup.material.name) : mode)}>
        <ChatButton chat={chat} messages={messages} />
      </MatchBar>
      <main className={styles.main}>
        {position && setup?.host && <Round {...{ position, setup, act }} />}
        {position && setup && !setup.host && <Run {...{ position, setup, act }} />}
        {!position && (error ? <ErrorState error={error} /> : <Loading />)}
      </main>
    </div>
  );
}
