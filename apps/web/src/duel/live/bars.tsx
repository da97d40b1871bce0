// What the prompt bar offers a player who has nothing to answer. It comes up where their last answer was given.
import type { SeatView } from "@taoyuan/protocol/duel";
import type { ReactNode } from "react";
import { connection } from "../../session/index.ts";
import { Button, common, LinkButton, useAction, usePressGuard, useT } from "../../ui/index.ts";
import { strings } from "../strings.ts";
import type { Fate } from "./fate.ts";
import styles from "./live.module.css";

export function StandInBar({ match, why }: { match: string; why: NonNullable<SeatView["standIn"]> }): ReactNode {
  const t = useT();
  const [comeBack, busy] = useAction(() => connection.request("match.return", { match }));
  const guard = usePressGuard(why);
  return (
    <div className={styles.bar} role="alert" data-box>
      <p>{t(strings.botPlaysForYou)}</p>
      {why === "left" ? (
        <LinkButton href="/">{t(strings.toLobby)}</LinkButton>
      ) : (
        <Button variant="primary" busy={busy} onClick={() => comeBack()} {...guard.props}>
          {t(why === "entrusted" ? strings.takeBack : strings.imBack)}
        </Button>
      )}
    </div>
  );
}

type FallenProps = { fate: Fate; onSkip: (() => void) | null; onLeave(): void };

export function FallenButtons({ fate, onSkip, onLeave }: FallenProps): ReactNode {
  const t = useT();
  const guard = usePressGuard(fate);
  return (
    <div className={styles.buttons} {...guard.props}>
      {fate === "out" && <Button onClick={onLeave}>{t(strings.leave.action)}</Button>}
      {onSkip && <Button onClick={onSkip}>{t(fate === "out" ? strings.skipToEnd : strings.skipWait)}</Button>}
    </div>
  );
}

export function SkippingBar({ round, onStop }: { round: number; onStop(): void }): ReactNode {
  const t = useT();
  const guard = usePressGuard("skipping");
  return (
    <div className={styles.bar} data-box>
      <p>{t(strings.skipping(round))}</p>
      <Button onClick={onStop} {...guard.props}>
        {t(common.cancel)}
      </Button>
    </div>
  );
}
