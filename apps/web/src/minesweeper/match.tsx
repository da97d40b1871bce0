import { type Event, levelOf, reduce } from "@taoyuan/protocol/minesweeper";
import { type ReactNode, useState } from "react";
import { ChatButton, MatchBar, type MatchScreenProps, SidePanel, useRoomy } from "../hall/index.ts";
import { useMatch } from "../session/index.ts";
import {
  Button,
  Dialog,
  ErrorState,
  Loading,
  playSound,
  type Translate,
  useMediaQuery,
  useT,
  useTitle,
} from "../ui/index.ts";
import { Guide } from "./guide.tsx";
import styles from "./match.module.css";
import { describe, names } from "./names.ts";
import { Racers } from "./racers.tsx";
import { strings } from "./strings.ts";
import { Sweep } from "./sweep.tsx";
import { Leaders, scoreBoardOf } from "./times.tsx";
import type { SweepPosition, Types } from "./types.ts";

/** An opening of this many cells gets a sound of its own. */
const WIDE_OPENING = 10;

function sound(event: Event, { seat, result, view }: SweepPosition): void {
  if (event.type === "opened" && !result) {
    playSound(event.seat === null ? "start" : event.cells.length >= WIDE_OPENING ? "good" : "tap");
  } else if (event.type === "exploded") playSound("hit");
  else if (event.type === "hinted") playSound("notify");
  else if (event.type === "ended" && seat !== null) {
    if (result?.winners.includes(seat)) playSound("win");
    else if (view.mode === "race") playSound("lose");
  }
}

function onUpdate(position: SweepPosition, live: Event[]): void {
  for (const event of live) sound(event, position);
}

function titleOf({ view }: SweepPosition, t: Translate, roomy: boolean): string {
  if (view.day) return roomy ? `${t(strings.daily)} · ${view.day}` : t(strings.daily);
  if (!roomy) return t(view.mode === "race" ? strings.race : names[levelOf(view) ?? "custom"]);
  return view.mode === "race" ? `${t(strings.race)} · ${t(describe(view))}` : t(describe(view));
}

function Side({ position, chat, touch }: { position: SweepPosition; chat: ReactNode; touch: boolean }): ReactNode {
  const t = useT();
  const { view, result } = position;
  const board = chat ? null : scoreBoardOf(view);
  return (
    <SidePanel chat={chat}>
      {view.mode === "race" && <h2>{t(strings.racers)}</h2>}
      {view.mode === "race" && <Racers position={position} />}
      {!chat && <h2>{t(strings.guide)}</h2>}
      {!chat && <Guide touch={touch} mode={view.mode} />}
      {board && <h2>{t(strings.records)}</h2>}
      {board && <Leaders key={String(result !== null)} board={board} />}
    </SidePanel>
  );
}

export default function Match({ match, chat, messages }: MatchScreenProps): ReactNode {
  const t = useT();
  const { position, error, act } = useMatch<Types>(match, reduce, onUpdate);
  const roomy = useRoomy(861, 521);
  const touch = useMediaQuery("(pointer: coarse)");
  const [guiding, setGuiding] = useState(false);
  useTitle(names.game);

  const guideButton = (chat || !roomy) && (
    <Button variant="quiet" onClick={() => setGuiding(true)}>
      {t(strings.guide)}
    </Button>
  );
  return (
    <div className={styles.screen}>
      <MatchBar position={position} title={position ? titleOf(position, t, roomy) : t(names.game)} menu={guideButton}>
        {!roomy && <ChatButton chat={chat} messages={messages} />}
      </MatchBar>
      {!position && (error ? <ErrorState error={error} /> : <Loading />)}
      {position && (
        <div className={styles.body}>
          <Sweep {...{ position, act, touch, roomy }} />
          {roomy && <Side {...{ position, chat, touch }} />}
        </div>
      )}
      {guiding && position && (
        <Dialog title={t(strings.guide)} onClose={() => setGuiding(false)}>
          <Guide touch={touch} mode={position.view.mode} />
        </Dialog>
      )}
    </div>
  );
}
