import help from "virtual:icon/help";
import laurels from "virtual:icon/laurel-crown";
import type { Position } from "@taoyuan/client";
import { Refusal } from "@taoyuan/protocol";
import {
  commandOf,
  dailyBoard,
  type Event,
  fameBoard,
  isRace,
  type Move,
  type PlayTypes,
  reduce,
  type View,
} from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { ChatButton, MatchBar, type MatchScreenProps, SidePanel, useRoomy } from "../../hall/index.ts";
import { connection, useMatch } from "../../session/index.ts";
import {
  confirm,
  Dialog,
  ErrorState,
  Icon,
  IconButton,
  Loading,
  playSound,
  showError,
  useT,
  useTitle,
} from "../../ui/index.ts";
import { Fame } from "../fame.tsx";
import { gameName, modeNames, summary } from "../names.ts";
import { RulesDialog } from "../rules-dialog.tsx";
import { strings } from "../strings.ts";
import { RaceEnd, RunEnd } from "./endings.tsx";
import { Log } from "./log.tsx";
import { RaceScreen } from "./race.tsx";
import { RunScreen } from "./run.tsx";
import styles from "./screen.module.css";

const END_RUN = { title: strings.play.endRunTitle, body: strings.play.endRunBody, action: strings.play.endRun };

function sound({ seat, result }: Position<PlayTypes>, live: Event[]): void {
  const has = (type: Event["type"]): boolean => live.some((event) => event.type === type);
  const right = live.some(
    (event) => (event.type === "found" && event.seat === seat) || (event.type === "settled" && event.points > 0),
  );
  if (has("ended")) playSound(seat === null || result?.winners.includes(seat) ? "win" : "lose");
  else if (has("cleared")) playSound("win");
  else if (right) playSound("good");
  else if (has("missed")) playSound("bad");
  else if (has("round")) playSound("turn");
  else if (has("found") || has("dealt")) playSound("card");
}

function FameDialog({ view: { day, options }, onClose }: { view: View; onClose(): void }): ReactNode {
  const t = useT();
  return (
    <Dialog title={t(day ? strings.home.dailyFame : strings.fame)} onClose={onClose}>
      <p className="dim">{day ?? t(summary(options))}</p>
      <Fame board={day ? dailyBoard(day) : fameBoard(options)} daily={day !== null} />
    </Dialog>
  );
}

export default function Match({ match, chat, messages }: MatchScreenProps): ReactNode {
  const t = useT();
  const { position, error, act } = useMatch<PlayTypes>(match, reduce, sound);
  const [opened, setOpened] = useState<"help" | "top" | null>(null);
  const roomy = useRoomy();
  const mode = position?.view.options.mode;
  const racing = mode !== undefined && isRace(mode);
  useTitle(racing && position?.prompt ? strings.race.yourMove : gameName);
  const close = (): void => setOpened(null);

  const send = async (move: Move): Promise<void> => {
    if (!position?.prompt) return;
    await act({ n: position.prompt.n, ...move }).catch((thrown) => {
      // A double tap, or a rival who was quicker: the screen already shows what happened.
      if (!(thrown instanceof Refusal && thrown.code === "stale_prompt")) showError(thrown);
    });
  };
  const endRun = async (): Promise<void> => {
    if (await confirm(END_RUN)) await connection.request("match.resign", { match }).catch(showError);
  };
  const enter = (text: string): void => {
    const command = commandOf(text);
    if (command === "help" || (command === "top" && !racing)) setOpened(command);
    else if (command === "pass" || command === "hint") void send({ type: command });
    else if (command === "quit" && !racing) void endRun();
    else void send({ type: "answer", text });
  };

  const Playing = racing ? RaceScreen : RunScreen;
  const Ending = racing ? RaceEnd : RunEnd;
  return (
    <div className={styles.screen}>
      <MatchBar position={position} title={mode && t(modeNames[mode])} quit={racing ? undefined : END_RUN}>
        <IconButton label={t(strings.rules)} onClick={() => setOpened("help")}>
          <Icon icon={help} />
        </IconButton>
        {mode && !racing && (
          <IconButton label={t(strings.fame)} onClick={() => setOpened("top")}>
            <Icon icon={laurels} />
          </IconButton>
        )}
        {!roomy && <ChatButton chat={chat} messages={messages} />}
      </MatchBar>
      <div className={styles.body}>
        <main className={styles.felt}>
          {!position && (error ? <ErrorState error={error} /> : <Loading />)}
          {position && (position.result ? <Ending position={position} /> : <Playing {...{ position, send, enter }} />)}
        </main>
        {position && roomy && (
          <SidePanel chat={chat}>
            <h2>{t(strings.log)}</h2>
            <Log position={position} />
          </SidePanel>
        )}
      </div>
      {position && opened === "help" && <RulesDialog options={position.view.options} onClose={close} />}
      {position && opened === "top" && <FameDialog view={position.view} onClose={close} />}
    </div>
  );
}
