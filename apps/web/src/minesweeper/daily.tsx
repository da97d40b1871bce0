import type { ReactNode } from "react";
import { startMatch } from "../hall/index.ts";
import { useApi, useGameOpen, useRefresh } from "../session/index.ts";
import { Button, LinkButton, Loaded, Panel, Stack, useAction, useT } from "../ui/index.ts";
import styles from "./home.module.css";
import { strings } from "./strings.ts";
import { BestTimes } from "./times.tsx";

/** The day turns, and a try may begin on another device. */
const REFRESH_MS = 60_000;

export function Daily(): ReactNode {
  const t = useT();
  const isOpen = useGameOpen("minesweeper");
  const daily = useApi("GET /minesweeper/daily");
  useRefresh(daily, REFRESH_MS);
  const [play, busy] = useAction(() => startMatch({ game: "minesweeper", options: { daily: true } }));

  return (
    <Panel className={styles.daily} title={t(strings.daily)} actions={<span className="dim">{daily.data?.day}</span>}>
      <Loaded from={daily}>
        {({ own, board }) => (
          <Stack>
            <p className="dim">{t(strings.dailyTerms)}</p>
            {own ? (
              <LinkButton href={`/match/${own.match}`}>
                {t(own.ended ? strings.reviewDaily : strings.resumeDaily)}
              </LinkButton>
            ) : (
              <Button busy={busy} disabled={!isOpen} onClick={() => play()}>
                {t(strings.playDaily)}
              </Button>
            )}
            <BestTimes board={board} />
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
