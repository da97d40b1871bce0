import type { Action } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { Invitation } from "../../hall/room/invitation.tsx";
import { Button, Dialog, usePressGuard, useT } from "../../ui/index.ts";
import { type Playing, showUnlessStale } from "../play/playing.ts";
import { strings as play } from "../play/strings.ts";
import styles from "./round.module.css";
import { strings } from "./strings.ts";

function toggleFullScreen(): void {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {}); // the browser may say no, and then nothing changes
}

export function HostControls({ position: { view, info }, setup, act }: Playing): ReactNode {
  const t = useT();
  const [inviting, setInviting] = useState(false);
  const send = (action: Action): void => void act(action).catch(showUnlessStale);
  const paused = view.pausedWith !== null;
  const guard = usePressGuard(`${view.step} ${paused}`);
  const isLast = view.solved.length === setup.questions;
  const onward = view.phase === "question" ? strings.close : isLast ? play.seeResults : play.next;
  return (
    <fieldset className={styles.controls} aria-label={t(strings.controls)}>
      <Button onClick={() => setInviting(true)}>{t(strings.invite)}</Button>
      {document.fullscreenEnabled && !setup.host?.plays && (
        <Button className={styles.fullScreen} onClick={toggleFullScreen}>
          {t(strings.fullScreen)}
        </Button>
      )}
      <Button
        variant={paused ? "primary" : "secondary"}
        {...guard.props}
        onClick={() => send({ command: paused ? "resume" : "pause" })}
      >
        {t(paused ? strings.resume : strings.pause)}
      </Button>
      <Button
        variant={view.phase === "standings" && !paused ? "primary" : "secondary"}
        {...guard.props}
        onClick={() => send({ command: "next", step: view.step })}
      >
        {t(onward)}
      </Button>
      {inviting && info.table && (
        <Dialog title={t(strings.inviteTitle)} onClose={() => setInviting(false)}>
          <Invitation table={info.table} />
        </Dialog>
      )}
    </fieldset>
  );
}
