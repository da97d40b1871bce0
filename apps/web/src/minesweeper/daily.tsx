import { scoreBoards } from "@taoyuan/protocol/minesweeper";
import type { ReactNode } from "react";
import { startMatch } from "../hall/index.ts";
import { serverNow, useGameOpen, useSession } from "../session/index.ts";
import {
  Button,
  createSavedStore,
  LinkButton,
  Loading,
  Panel,
  Stack,
  useAction,
  useStore,
  useT,
  useTick,
} from "../ui/index.ts";
import styles from "./home.module.css";
import { strings } from "./strings.ts";
import { BestTimes } from "./times.tsx";

/** The last daily puzzle that was played on this device, so that its button can lead back to it. */
export const lastDaily = createSavedStore<{ user: string; day: string; match: string } | null>("minesDaily", null);

export function Daily(): ReactNode {
  const t = useT();
  const { hall, account, running } = useSession();
  const isOpen = useGameOpen("minesweeper");
  const last = useStore(lastDaily);
  const [play, busy] = useAction(() => startMatch({ game: "minesweeper", options: { daily: true } }));
  useTick(60_000);

  // Swedish writes dates as the server does: 2026-01-31.
  const day = hall && new Date(serverNow()).toLocaleDateString("sv-SE", { timeZone: hall.timeZone });
  const tried = last?.day === day && last?.user === account?.id ? last?.match : undefined;
  return (
    <Panel className={styles.daily} title={t(strings.daily)} actions={<span className="dim">{day}</span>}>
      <Stack>
        <p className="dim">{t(strings.dailyTerms)}</p>
        {tried ? (
          <LinkButton href={`/match/${tried}`}>
            {t(running.some(({ id }) => id === tried) ? strings.resumeDaily : strings.reviewDaily)}
          </LinkButton>
        ) : (
          <Button busy={busy} disabled={!isOpen} onClick={() => play()}>
            {t(strings.playDaily)}
          </Button>
        )}
        {day ? <BestTimes board={scoreBoards.daily(day)} /> : <Loading />}
      </Stack>
    </Panel>
  );
}
