import { ROUND_DEFAULTS, type ShownLiveOptions } from "@taoyuan/protocol/quiz";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { openTable } from "../../hall/index.ts";
import { useApi, useGameOpen, useSession } from "../../session/index.ts";
import { Button, Dialog, formatTime, Panel, Stack, useAction, useT } from "../../ui/index.ts";
import { aWordList, dotted, formNames, modeNames } from "../names.ts";
import { lastMaterial, type Material } from "./material.ts";
import OptionsForm from "./options-form.tsx";
import styles from "./pages.module.css";
import { strings } from "./strings.ts";

/** The way back to a round's results and report, once its table is gone. */
function PastRounds(): ReactNode {
  const t = useT();
  const { data } = useApi(useSession().account && "GET /quiz/rounds");
  if (!data?.rounds.length) return null;
  return (
    <nav className={styles.rounds} aria-label={t(strings.pastRounds)}>
      <small className="dim">{t(strings.pastRounds)}</small>
      {data.rounds.map(({ match, bankName, form, endedAt }) => (
        <Link key={match} href={`/match/${match}`}>
          {t(dotted(bankName ?? aWordList, formNames[form]))}
          <span className="dim">{t(formatTime(endedAt))}</span>
        </Link>
      ))}
    </nav>
  );
}

/** Opens a private table for a live round, starting from what the menu has chosen. */
export function HostPanel({ material }: { material: Material }): ReactNode {
  const t = useT();
  const gameOpen = useGameOpen("quiz");
  const [options, setOptions] = useState<ShownLiveOptions | null>(null);
  const [open, busy] = useAction(async () => {
    if (!options?.bank) return;
    const { bank, form, from, to } = options;
    lastMaterial.set({ bank, form, from, to });
    await openTable({ game: "quiz", options, private: true });
  });
  const confirm = (
    <Button variant="primary" busy={busy} onClick={() => open()}>
      {t(strings.openTable)}
    </Button>
  );
  return (
    <Panel title={t(modeNames.live)}>
      <Stack gap={10}>
        <p className="dim">{t(strings.liveBlurb)}</p>
        <Button disabled={!gameOpen} onClick={() => setOptions({ ...ROUND_DEFAULTS, ...material })}>
          {t(strings.host)}
        </Button>
        <PastRounds />
      </Stack>
      {options && (
        <Dialog wide title={t(modeNames.live)} actions={confirm} onClose={() => setOptions(null)}>
          <OptionsForm options={options} onChange={setOptions} />
        </Dialog>
      )}
    </Panel>
  );
}
