import swords from "virtual:icon/crossed-swords";
import flag from "virtual:icon/flying-flag";
import laurels from "virtual:icon/laurel-crown";
import type { Refusal, Text } from "@taoyuan/protocol";
import type { Mode } from "@taoyuan/protocol/duel";
import { type ReactNode, Suspense, useState } from "react";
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
import { botChoice, botLevel, playChoice } from "../match/bot-game.ts";
import { modeAmong, useModes } from "../modes.ts";
import { botLevels } from "../people/names.ts";
import { gameOf } from "../plugins.ts";
import { joinQueue, queue, queuedAmong } from "../queue/queue.ts";
import { NewTableDialog } from "../room/terms-dialog.tsx";
import { strings } from "./strings.ts";
import styles from "./welcome.module.css";

const rankedMode = createSavedStore<Mode | null>("rankedMode", null);

type PlayProps = {
  icon: string;
  title: Text;
  summary: Text;
  main?: boolean;
  disabled: boolean;
  play(): unknown;
  /** The small button beside it. */
  options?: { title: Text; open(): void };
};

function Play({ icon, title, summary, main, disabled, play, options }: PlayProps): ReactNode {
  const t = useT();
  const [start] = useAction(play);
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
          onClick={options.open}
        >
          <Glyph name="sliders" />
        </button>
      )}
    </div>
  );
}

function PlayBots(): ReactNode {
  const open = useGameOpen("duel");
  const [level, choice, modes] = [useStore(botLevel), useStore(botChoice), useModes()];
  const [dialog, setDialog] = useState<"asked" | "refused" | null>(null);
  const duel = gameOf("duel");
  const mode = modeAmong(modes, choice.mode ?? null);
  const terms = (mode && duel?.summary({ ...choice, mode: mode.id }, modes)) ?? strings.modeToCome;
  const playLast = (): Promise<void> =>
    playChoice(choice, level).catch((refusal: Refusal) => {
      if (refusal.code !== "invalid_request") throw refusal;
      setDialog("refused");
    });
  return (
    <>
      <Play
        main
        icon={swords}
        title={strings.bot}
        summary={strings.botSummary(botLevels[level], terms)}
        disabled={!open}
        play={playLast}
        options={{ title: strings.botOptions, open: () => setDialog("asked") }}
      />
      <Suspense>
        {dialog && duel?.BotDialog && <duel.BotDialog refused={dialog === "refused"} onClose={() => setDialog(null)} />}
      </Suspense>
    </>
  );
}

function PlayRanked(): ReactNode {
  const t = useT();
  const open = useGameOpen("duel");
  const wanted = useStore(rankedMode);
  const waiting = useStore(queue) !== null;
  const [choosing, setChoosing] = useState(false);
  const modes = queuedAmong(useModes());
  const mode = modeAmong(modes, wanted);
  const [start] = useAction(() => {
    setChoosing(false);
    return joinQueue(wanted);
  });
  return (
    <>
      <Play
        icon={laurels}
        title={strings.ranked}
        summary={waiting ? strings.searching : (mode?.name ?? strings.modeToCome)}
        disabled={!open || waiting}
        play={start}
        options={{ title: strings.rankedOptions, open: () => setChoosing(true) }}
      />
      {choosing && (
        <Dialog title={t(strings.ranked)} onClose={() => setChoosing(false)}>
          <Stack>
            <Segmented
              label={t(strings.mode)}
              value={mode?.id ?? ""}
              options={modes.map(({ id, name }) => ({ value: id, label: t(name) }))}
              onChange={rankedMode.set}
            />
            <p className="dim">{t(strings.rankedNote)}</p>
            <Button variant="primary" size="large" onClick={() => start()}>
              {t(strings.start)}
            </Button>
          </Stack>
        </Dialog>
      )}
    </>
  );
}

/** The three ways into a duel, each one click. */
export function PlayButtons(): ReactNode {
  const { hall } = useSession();
  const [creating, setCreating] = useState(false);
  return (
    <div className={styles.plays}>
      <PlayBots />
      <PlayRanked />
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
