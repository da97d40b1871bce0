import swords from "virtual:icon/crossed-swords";
import flag from "virtual:icon/flying-flag";
import laurels from "virtual:icon/laurel-crown";
import type { Text } from "@taoyuan/protocol";
import { type ReactNode, useState } from "react";
import { modeNames } from "../../duel/words/modes.ts";
import { requireLogin, useGameOpen, useSession } from "../../session/index.ts";
import {
  Button,
  createSavedStore,
  cx,
  Dialog,
  Glyph,
  Icon,
  Segmented,
  Stack,
  useAction,
  useStore,
  useT,
} from "../../ui/index.ts";
import { botLevel, botMode, playBot } from "../match/bot-game.ts";
import { botLevels } from "../people/names.ts";
import { joinQueue, queue, type RankedMode } from "../queue/queue.ts";
import { NewTableDialog } from "../room/terms-dialog.tsx";
import { strings } from "./strings.ts";
import styles from "./welcome.module.css";

const rankedMode = createSavedStore<RankedMode>("rankedMode", "single");

type PlayProps = {
  icon: string;
  title: Text;
  summary: Text;
  main?: boolean;
  disabled: boolean;
  play(): unknown;
  /** What the small button beside it opens. */
  options?: { title: Text; note: Text; fields: ReactNode };
};

function Play({ icon, title, summary, main, disabled, play, options }: PlayProps): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const [start] = useAction(() => {
    setOpen(false);
    return play();
  });
  return (
    <div className={cx(styles.play, main && styles.main)}>
      <button type="button" className={styles.go} disabled={disabled} onClick={() => start()}>
        <Icon icon={icon} size={34} />
        <strong>{t(title)}</strong>
        <small>{t(summary)}</small>
      </button>
      {options && (
        <button
          type="button"
          className={styles.tune}
          disabled={disabled}
          aria-label={t(options.title)}
          title={t(options.title)}
          onClick={() => setOpen(true)}
        >
          <Glyph name="sliders" />
        </button>
      )}
      {options && open && (
        <Dialog title={t(title)} onClose={() => setOpen(false)}>
          <Stack>
            {options.fields}
            <p className="dim">{t(options.note)}</p>
            <Button variant="primary" size="large" onClick={() => start()}>
              {t(strings.start)}
            </Button>
          </Stack>
        </Dialog>
      )}
    </div>
  );
}

/** The three ways into a duel, each one click. */
export function PlayButtons(): ReactNode {
  const t = useT();
  const { hall } = useSession();
  const open = useGameOpen("duel");
  const level = useStore(botLevel);
  const mode = useStore(botMode);
  const ranked = useStore(rankedMode);
  const waiting = useStore(queue) !== null;
  const [creating, setCreating] = useState(false);

  const botFields = (
    <>
      <Segmented
        label={t(strings.level)}
        value={level}
        options={(["easy", "normal", "hard"] as const).map((value) => ({ value, label: t(botLevels[value]) }))}
        onChange={botLevel.set}
      />
      <Segmented
        label={t(strings.mode)}
        value={mode}
        options={(["single", "kof", "team", "identity"] as const).map((value) => ({
          value,
          label: t(modeNames[value]),
        }))}
        onChange={botMode.set}
      />
    </>
  );
  const rankedFields = (
    <Segmented
      label={t(strings.mode)}
      value={ranked}
      options={(["single", "kof"] as const).map((value) => ({ value, label: t(modeNames[value]) }))}
      onChange={rankedMode.set}
    />
  );

  return (
    <div className={styles.plays}>
      <Play
        main
        icon={swords}
        title={strings.bot}
        summary={strings.botSummary(botLevels[level], modeNames[mode])}
        disabled={!open}
        play={() => playBot(mode)}
        options={{ title: strings.botOptions, note: strings.noClock, fields: botFields }}
      />
      <Play
        icon={laurels}
        title={strings.ranked}
        summary={waiting ? strings.searching : modeNames[ranked]}
        disabled={!open || waiting}
        play={() => joinQueue(ranked)}
        options={{ title: strings.rankedOptions, note: strings.rankedNote, fields: rankedFields }}
      />
      <Play
        icon={flag}
        title={strings.create}
        summary={strings.createSummary}
        disabled={hall !== null && hall.service !== "open"}
        play={async () => setCreating(await requireLogin())}
      />
      {creating && <NewTableDialog onClose={() => setCreating(false)} />}
    </div>
  );
}
