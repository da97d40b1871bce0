import {
  type BoardSettings,
  levelOf,
  STANDARD_SIZES,
  scoreBoards,
  settingsProblem,
} from "@taoyuan/protocol/minesweeper";
import { type ReactNode, useState } from "react";
import { openTable, startMatch } from "../hall/index.ts";
import { useGameOpen } from "../session/index.ts";
import { Button, createSavedStore, Empty, Page, Panel, Stack, useAction, useT } from "../ui/index.ts";
import { Daily } from "./daily.tsx";
import styles from "./home.module.css";
import { names } from "./names.ts";
import OptionsForm from "./options-form.tsx";
import { strings } from "./strings.ts";
import { BestTimes } from "./times.tsx";

const lastSettings = createSavedStore<BoardSettings>("minesSettings", { ...STANDARD_SIZES.beginner, noGuess: true });

function Records({ settings }: { settings: BoardSettings }): ReactNode {
  const t = useT();
  const level = levelOf(settings);
  const kind = settings.noGuess ? "" : ` · ${t(names.chance)}`;
  return (
    <Panel title={t(strings.bestTimes(names[level ?? "custom"])) + kind}>
      <Stack>
        {level ? (
          <BestTimes board={scoreBoards.best(level, settings.noGuess)} />
        ) : (
          <Empty title={t(strings.noRecords)} />
        )}
        {level && <p className={styles.note}>{t(strings.threeBVHint)}</p>}
      </Stack>
    </Panel>
  );
}

export default function Home(): ReactNode {
  const t = useT();
  const [settings, setSettings] = useState(lastSettings.get);
  const isOpen = useGameOpen("minesweeper");
  const disabled = !isOpen || settingsProblem(settings) !== null;
  const [begin, busy] = useAction((how: "alone" | "bot" | "table") => {
    lastSettings.set(settings);
    const fields = { game: "minesweeper", options: { ...settings } } as const;
    return how === "table" ? openTable(fields) : startMatch({ ...fields, bots: how === "bot" ? "normal" : undefined });
  });

  return (
    <Page title={t(names.game)} subtitle={t(strings.subtitle)}>
      <div className={styles.columns}>
        <Panel title={t(strings.newGame)}>
          <Stack>
            <OptionsForm options={settings} onChange={setSettings} />
            {!isOpen && <p className={styles.problem}>{t(strings.closed)}</p>}
            <Button variant="primary" size="large" {...{ busy, disabled }} onClick={() => begin("alone")}>
              {t(strings.play)}
            </Button>
            <div className={styles.pair}>
              <Button disabled={disabled} onClick={() => begin("table")}>
                {t(strings.raceFriends)}
              </Button>
              <Button disabled={disabled} onClick={() => begin("bot")}>
                {t(strings.raceBot)}
              </Button>
            </div>
          </Stack>
        </Panel>
        <Daily />
        <Records settings={settings} />
      </div>
    </Page>
  );
}
