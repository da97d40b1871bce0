import { reduce } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { MatchBar, type MatchScreenProps } from "../hall/index.ts";
import { useMatch } from "../session/index.ts";
import { Badge, Drawer, ErrorState, IconButton, Loading, playSound, useT, useTitle } from "../ui/index.ts";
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

function ChatButton({ chat, messages }: Pick<MatchScreenProps, "chat" | "messages">): ReactNode {
  const t = useT();
  const latest = messages[messages.length - 1]?.at ?? 0;
  const [open, setOpen] = useState(false);
  const [readUntil, setReadUntil] = useState(latest);
  if (open && readUntil !== latest) setReadUntil(latest);
  return (
    <>
      <IconButton glyph="chat" label={t(strings.chat)} onClick={() => setOpen(true)}>
        <span className={styles.unread}>
          <Badge count={messages.filter(({ at }) => at > readUntil).length} />
        </span>
      </IconButton>
      {open && (
        <Drawer title={t(strings.chat)} onClose={() => setOpen(false)}>
          {chat}
        </Drawer>
      )}
    </>
  );
}

export default function QuizMatch({ match, chat, messages }: MatchScreenProps): ReactNode {
  const t = useT();
  const { position, error, act } = useMatch<QuizTypes>(match, reduce, sound);
  const setup = position?.view.setup;
  const mode = setup ? modeNames[setup.mode] : quizName;
  useTitle(setup?.host && position?.prompt ? strings.yourTurn : mode);
  const quit = !setup?.host
    ? strings.quitRun
    : setup.host.seat === position?.seat
      ? strings.endRound
      : strings.quitRound;
  // In a class, some phone is always asleep.
  const facts = position && { ...position, status: { ...position.status, away: [] } };

  return (
    <div className={styles.screen}>
      <MatchBar position={facts} quit={quit} title={t(setup?.material ? dotted(mode, setup.material.name) : mode)}>
        {chat && <ChatButton chat={chat} messages={messages} />}
      </MatchBar>
      <main className={styles.main}>
        {position && setup?.host && <Round {...{ position, setup, act }} />}
        {position && setup && !setup.host && <Run {...{ position, setup, act }} />}
        {!position && (error ? <ErrorState error={error} /> : <Loading />)}
      </main>
    </div>
  );
}
