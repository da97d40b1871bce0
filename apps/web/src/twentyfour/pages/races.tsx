import flag from "virtual:icon/checkered-flag";
import puzzle from "virtual:icon/puzzle";
import stopwatch from "virtual:icon/stopwatch";
import type { BotLevel } from "@taoyuan/protocol";
import { RACES, type RaceMode } from "@taoyuan/protocol/twentyfour";
import { type ReactNode, useState } from "react";
import { botLevels, openTable, startMatch } from "../../hall/index.ts";
import { useGameOpen } from "../../session/index.ts";
import { Button, Icon, Panel, Row, Segmented, Stack, useAction, useT } from "../../ui/index.ts";
import { modeNames } from "../names.ts";
import { strings } from "../strings.ts";
import styles from "./pages.module.css";

const LEVELS = ["easy", "normal", "hard"] as const;
const RACE_ICONS: Record<RaceMode, string> = { first: flag, most: stopwatch, fill: puzzle };

function Race({ mode, bots }: { mode: RaceMode; bots: BotLevel }): ReactNode {
  const t = useT();
  const open = useGameOpen("twentyfour");
  const [play, starting] = useAction(() => startMatch({ game: "twentyfour", options: { mode }, bots }));
  const [host, opening] = useAction(() => openTable({ game: "twentyfour", options: { mode } }));
  return (
    <section className={styles.race} aria-label={t(modeNames[mode])}>
      <Icon icon={RACE_ICONS[mode]} size={34} />
      <div>
        <h3>{t(modeNames[mode])}</h3>
        <p className={styles.note}>{t(strings.raceBlurbs[mode])}</p>
      </div>
      <Row>
        <Button size="small" disabled={!open} busy={starting} onClick={() => play()}>
          {t(strings.home.playBot)}
        </Button>
        <Button size="small" disabled={!open} busy={opening} onClick={() => host()}>
          {t(strings.home.newTable)}
        </Button>
      </Row>
    </section>
  );
}

export function Races(): ReactNode {
  const t = useT();
  const [bots, setBots] = useState<BotLevel>("easy");
  return (
    <Panel title={t(strings.home.races)} actions={<span className={styles.note}>{t(strings.home.racesBlurb)}</span>}>
      <Stack>
        {RACES.map((mode) => (
          <Race key={mode} mode={mode} bots={bots} />
        ))}
        <Segmented
          label={t(strings.home.botLevel)}
          value={bots}
          options={LEVELS.map((value) => ({ value, label: t(botLevels[value]) }))}
          onChange={setBots}
        />
      </Stack>
    </Panel>
  );
}
